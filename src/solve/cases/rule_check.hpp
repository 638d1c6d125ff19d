#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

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

template <class Items, class Test>
bool all(const Items& items, Test test) {
  return std::all_of(items.begin(), items.end(), [&](auto& one) { return std::invoke(test, one); });
}
template <class Items, class Test>
Items those(Items items, Test test) {
  std::erase_if(items, [&](const auto& one) { return !std::invoke(test, one); });
  return items;
}

/// Runs the solution that is being checked. Its answers are read past any extra output.
class Prober {
 public:
  virtual ~Prober() = default;
  /// One for each table, in order. Each table must be within the contest's limits.
  virtual Probes run(std::vector<Table> tables) = 0;
};

/// A rule that is not listed is unknown.
class Checklist {
 public:
  struct Breach {
    Text seen;  ///< Lines after the first are a drawing.
    Probe example;
  };

  void keep(std::string_view id) { results_.try_emplace(id); }
  /// The first breach of a rule stands.
  void break_with(std::string_view id, Text seen, Probe example) {
    if (auto& result = results_[id]; !result) result = {std::move(seen), std::move(example)};
  }

  [[nodiscard]] bool is_kept(std::string_view id) const {
    return results_.contains(id) && !results_.at(id);
  }
  [[nodiscard]] const Breach* breach(std::string_view id) const {
    return results_.contains(id) && results_.at(id) ? &*results_.at(id) : nullptr;
  }

 private:
  std::map<std::string_view, std::optional<Breach>> results_;
};

/// Sets of cells side by side, in lines that each start with a line end.
std::string drawing_of(const std::vector<std::vector<Cell>>& sets);

/// Such as "the top, the left or the right".
Text any_one_of(const std::vector<Phrase>& choices);

}  // namespace gridmax::cases
