#pragma once

#include <optional>

#include "solve/puzzles/garage/stacks.hpp"
#include "solve/search/budget.hpp"
#include "solve/search/variation.hpp"

namespace gridmax::garage {

struct Question {
  const Stacks& stacks;
  int turns = 0;
  /// A legal play to beat. The better it is, the more is cut.
  search::Variation start;
  /// The best totals for one turn fewer and for two, if they are known.
  std::optional<Score> one_turn_fewer{};
  std::optional<Score> two_turns_fewer{};
};

/// The best play, by depth-first search; or the best so far, if the budget runs out.
search::Variation search_exactly(const Question& question, Budget& budget);

}  // namespace gridmax::garage
