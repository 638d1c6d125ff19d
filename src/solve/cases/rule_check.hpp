#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "base/select.hpp"
#include "gridmax/language.hpp"
#include "solve/cases/table.hpp"

// How a puzzle measures each of its rules by itself, on boards where just that rule matters.
namespace gridmax::cases {

struct Rule {
  std::string_view id;
  Phrase text;  ///< What a solution that keeps it does.
};

/// A board, and what the solution made of it.
struct Probe {
  Table table;
  Score right = 0;
  std::optional<Score> given{};  ///< None if it gave no answer, or was not run in time.
  bool crashed = false;

  [[nodiscard]] bool passes() const { return given == right; }
  [[nodiscard]] bool is_low() const { return given && *given < right; }
  [[nodiscard]] bool is_high() const { return given && *given > right; }
  [[nodiscard]] bool fails() const { return crashed || (given && !passes()); }
};
using Probes = std::vector<Probe>;

/// Runs the solution that is being checked. Its answers are read past any extra output.
class Prober {
 public:
  virtual ~Prober() = default;
  /// One for each table, in order. Each table must be within the contest's limits.
  virtual Probes run(std::vector<Table> tables) = 0;
  /// The size of the smallest board that it is known to fail, if there is one.
  [[nodiscard]] virtual std::optional<Size> smallest_failure() const = 0;
};

/// A rule that is not listed is unknown.
class Checklist {
 public:
  /// Hears the first breach of each rule. Lines of `seen` after the first are a drawing.
  std::function<void(std::string_view id, const Text& seen, const Probe& example)> on_breach;

  /// Only for a solution that passed boards that need the rule, in each form of breaking it.
  void keep(std::string_view id) { kept_.insert(id); }
  void break_with(std::string_view id, const Text& seen, const Probe& example) {
    if (broken_.insert(id).second) on_breach(id, seen, example);
  }

  [[nodiscard]] bool is_kept(std::string_view id) const {
    return kept_.contains(id) && !is_broken(id);
  }
  [[nodiscard]] bool is_broken(std::string_view id) const { return broken_.contains(id); }

 private:
  std::set<std::string_view> kept_;
  std::set<std::string_view> broken_;
};

/// Sets of cells side by side, in lines that each start with a line end.
std::string drawing_of(const std::vector<std::vector<Cell>>& sets);

/// Such as "the top, the left or the right".
Text any_one_of(const std::vector<Phrase>& choices);

}  // namespace gridmax::cases
