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
  /// The best total for one turn fewer, if it is known.
  std::optional<Score> one_turn_fewer;
};

/// The best play, by depth-first search; or the best so far, if the budget runs out.
search::Variation search_exactly(const Question& question, Budget& budget);

}  // namespace gridmax::garage
