#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "judge/input/document.hpp"

namespace gridmax::format {

/// Places in a list or a grid where a problem may fix the value.
enum class Spot { first, last, border, diagonal, top, bottom, left, right };
inline constexpr std::array kSpots{Spot::first, Spot::last, Spot::border, Spot::diagonal};
inline constexpr std::array kSides{Spot::top, Spot::bottom, Spot::left, Spot::right};

bool is_at(Spot spot, const Scope& scope);

/// A grid with more different values holds quantities, and no walls or marks.
inline constexpr std::size_t kMostSymbols = 10;

/// What held of one node in every sample. For a repeat, the values are its lengths.
struct Traits {
  std::int64_t least = INT64_MAX;
  std::int64_t most = INT64_MIN;
  std::vector<std::int64_t> values{};  ///< A fair sample of them.
  std::vector<std::string> terms{};    ///< The same, of a term, a choice or a word.
  std::vector<std::string> rows{};     ///< The same, of a table whose rows need nothing above.

  int power_of = 0;  ///< 2 or 3, if it is always a power of that.
  bool is_count = false;
  bool is_listed = false;  ///< It is in a list or a table, and not one of a kind.

  int bound = kNone;  ///< A number that it never passes, and often reaches: it may be an index.
  int bound_plus = 0;
  int floor = kNone;  ///< A number that it is never below.
  int floor_plus = 0;
  int unlike = kNone;  ///< A number in its line that it never equals.

  int length_bound = kNone;  ///< Of a list that nothing counts: a number that it is never past.

  // Within each turn of the repeat around it.
  bool is_distinct = false;
  int direction = 0;            ///< 1 if it never falls, and -1 if it never rises.
  std::optional<int> behind{};  ///< It is never above its own place plus this, as a parent is.

  // Of the cells of a list or a grid.
  bool is_symmetric = false;
  std::map<Spot, std::int64_t> fixed{};
  std::vector<std::int64_t> lone_values{};  ///< Each is there just once, as a start or a goal is.
  std::set<std::pair<Spot, std::int64_t>> barred{};  ///< As an arrow that would leave the grid is.
  /// A grid's values, if they are few, each with the fewest times that it was in one grid.
  std::map<std::int64_t, std::int64_t> symbols{};

  // Of the letters of the words in a list.
  std::string prefix{};
  std::string suffix{};

  // Of a table, and of the number that counts it.
  bool has_distinct_rows = false;
  int vertices = kNone;  ///< If the rows are pairs of indexes, the number that bounds them.
  bool is_connected = false;
  bool is_strongly_connected = false;  ///< Each vertex can be reached from each, along the arrows.
  bool has_two_way_edges = false;      ///< Some sample had both "a b" and "b a".
  bool has_loops = false;              ///< Some sample had "a a".
  bool has_distinct_cells = false;  ///< Its rows start with two coordinates, and no two share both.

  [[nodiscard]] bool was_seen() const { return least <= most; }
  [[nodiscard]] bool steps_by_two() const {
    return most > least + 2 && std::all_of(values.begin(), values.end(), [&](std::int64_t value) {
             return (value - least) % 2 == 0;
           });
  }
  [[nodiscard]] bool is_lone(std::int64_t value) const {
    return std::find(lone_values.begin(), lone_values.end(), value) != lone_values.end();
  }
  [[nodiscard]] bool bars(std::int64_t value, const Scope& place) const;
  [[nodiscard]] std::optional<char> affix_at(const Scope& place) const;
  /// Whether it has a trait that `Blueprint::keeps_patterns` speaks of.
  [[nodiscard]] bool has_a_pattern() const {
    return is_strongly_connected || !barred.empty() || !prefix.empty() || !suffix.empty();
  }
  /// The range that a value has here, as far as other numbers say.
  [[nodiscard]] std::int64_t top_in(const Scope& scope) const {
    if (length_bound != kNone) return scope.values[length_bound];
    return bound == kNone ? INT64_MAX : scope.values[bound] + bound_plus;
  }
  /// The same, where a count of edges is also held to those of a complete graph.
  [[nodiscard]] std::int64_t top_of_new_in(const Scope& scope) const {
    if (!is_count || !has_distinct_rows || vertices == kNone) return top_in(scope);
    const std::int64_t size = std::min<std::int64_t>(scope.values[vertices], INT32_MAX);
    return std::min(top_in(scope),
                    size * (size - 1) / (has_two_way_edges ? 1 : 2) + (has_loops ? size : 0));
  }
  [[nodiscard]] std::int64_t least_edges_in(const Scope& scope) const {
    return is_connected ? scope.values[vertices] - (is_strongly_connected ? 0 : 1) : 0;
  }
  [[nodiscard]] std::int64_t bottom_in(const Scope& scope) const {
    return floor == kNone ? INT64_MIN : scope.values[floor] + floor_plus;
  }
};

/// One value that two inputs differ in.
struct Change {
  std::string name;
  std::string before;
  std::string after;
};

/// Another way to write a grammar's documents than as lines of tokens. It is safe across threads.
class Notation {
 public:
  virtual ~Notation() = default;
  [[nodiscard]] virtual std::optional<Document> read(std::string_view input) const = 0;
  [[nodiscard]] virtual std::string write(const Document& document) const = 0;
  /// As the problem calls it.
  [[nodiscard]] virtual std::string name_of(int node) const = 0;
  [[nodiscard]] virtual std::optional<Change> change(std::string_view before,
                                                     std::string_view after) const = 0;
};

/// All that has been learned of a problem's inputs.
struct Format {
  Grammar grammar;
  std::vector<Traits> traits;  ///< By the nodes' ids.
  std::shared_ptr<const Notation> notation{};

  [[nodiscard]] std::optional<Document> read(std::string_view input) const {
    return notation ? notation->read(input) : parse(grammar, input);
  }
  [[nodiscard]] std::string write(const Document& document) const {
    return notation ? notation->write(document) : to_text(grammar, document);
  }

  /// Whether its bound is a size, as that of a vertex or a position is.
  [[nodiscard]] bool is_index(const Traits& one) const {
    return one.bound != kNone && !traits[one.bound].is_listed;
  }
  /// The node of a cell, for each table whose rows are lists of one length.
  [[nodiscard]] std::vector<const Node*> cells_of_grids() const;
  /// The places in a table's body of the first two numbers with this bound, if there are two.
  [[nodiscard]] std::optional<std::pair<int, int>> ends_in(const Node& table, int bound) const;
};

/// Samples that the grammar cannot read are passed over.
Format study_samples(Grammar grammar, std::span<const std::string_view> samples,
                     std::shared_ptr<const Notation> notation = nullptr);

/// For a problem with no validator: whether the document keeps to all that the samples did.
/// Only counts may be lower.
bool conforms(const Format& format, const Document& document);

}  // namespace gridmax::format
