#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/judge.hpp"
#include "judge/explain/trace/probes.hpp"
#include "judge/explain/traps/watches.hpp"
#include "judge/function/signature.hpp"

// What a parser knows of a source: the small edits that it allows, and where code can be added.
namespace gridmax::judge {

/// Bytes of the source, from `begin` up to `end`.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool holds(Range other) const { return begin <= other.begin && other.end <= end; }
  [[nodiscard]] bool overlaps(Range other) const { return begin < other.end && other.begin < end; }
  [[nodiscard]] std::string_view in(std::string_view source) const {
    return source.substr(begin, end - begin);
  }
  friend auto operator<=>(const Range&, const Range&) = default;
};

/// A piece of a compiled program that can be exchanged for another while the program runs.
/// Sites nest, and never overlap otherwise.
struct Site {
  enum class Kind { statement, condition, value, effect, gap };

  Range range;
  Kind kind;
  int function = 0;              ///< Tells the functions apart.
  bool is_setting_test = false;  ///< As `(line = next()) != null` is.
};

inline constexpr int kNoSite = -1;

struct Edit {
  Range range;  ///< Empty for a new statement.
  std::string text;
  int line = 0;
  int site = kNoSite;  ///< The innermost that holds it. With none, it needs a build of its own.
  bool fits_a_site = true;
};

/// Edits that are made together, by their places in the outline.
struct Mutant {
  std::vector<int> edits;
  double weight = 0;         ///< About 1 for the commonest slips.
  std::vector<int> lines{};  ///< Of the faults that it is for, beside that of its first edit.
};

struct Statement {
  std::size_t begin;
  int line;
};

/// An array of C's, where it is indexed.
struct FixedArray {
  int use_line;
  std::string name;
  int size_line;  ///< Of its declaration, or of the constant that it is declared with.

  friend bool operator==(const FixedArray&, const FixedArray&) = default;
};

// Past any of these, finding a source's edits would take longer than trying them.
inline constexpr std::int64_t kMostSourceBytes = 200'000;
inline constexpr std::int64_t kMostSyntaxNodes = 12'000;
inline constexpr std::int64_t kMostSyntaxDepth = 200;

struct Outline {
  std::vector<Edit> edits{};
  std::vector<Mutant> mutants{};  ///< The heaviest first.
  std::vector<Site> sites{};
  std::vector<Statement> statements{};  ///< Those that another can be put before, in order.
  std::set<std::size_t> branches{};     ///< Where each `if` begins.
  bool is_too_large = false;            ///< Then it has none of those.
  /// The first name by which an edit might change something outside its own folder. Empty if none.
  std::string hazard{};
  Observations slow_operations{};
  Observations idle_code{};
  std::multimap<int, int>
      comparisons{};  ///< From the line of a sort, to each that decides its order.
  std::vector<FixedArray> fixed_arrays{};
};

/// The first word that a failing run got wrong, which some edits are made from.
struct Symptom {
  std::string expected{};
  std::string actual{};
  std::int64_t modulus = 0;  ///< If every wrong answer is right as a remainder of this.
};

/// `source` with these edits, which must not overlap.
std::string edited(std::string_view source, std::vector<Edit> edits);

/// The same edits as changes to whole lines.
std::vector<LineEdit> line_edits(std::string_view source, std::vector<Edit> edits);

/// The library's own code has no parser, so that it needs none to link.
class Parser {
 public:
  virtual ~Parser() = default;

  /// Empty for a language that it does not know. It calls `check_in` often, which may throw.
  [[nodiscard]] virtual Outline outline(std::string_view source, SourceLanguage language,
                                        const std::function<void()>& check_in,
                                        const Symptom& symptom = {}) const = 0;
  /// Whether its outline would be whole, and have no hazard.
  [[nodiscard]] virtual bool is_harmless(std::string_view source,
                                         SourceLanguage language) const = 0;
  /// The function that a site would call. `names` are its parameters', as far as they are known.
  [[nodiscard]] virtual std::optional<function::Signature> signature(
      std::string_view source, SourceLanguage language,
      std::span<const std::string> names) const = 0;
  /// These two are for a source that has an outline.
  [[nodiscard]] virtual Instrumented instrumented(std::string_view source, SourceLanguage language,
                                                  bool shows_values) const = 0;
  [[nodiscard]] virtual Watched watched(std::string_view source, SourceLanguage language) const = 0;
};

}  // namespace gridmax::judge
