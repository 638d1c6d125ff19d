#pragma once

#include <vector>

#include "gridmax/grid.hpp"
#include "gridmax/solution.hpp"

namespace gridmax::search {

/// A play as a search finds it: the first cell of each move.
struct Variation {
  Score score = 0;
  std::vector<Cell> picks{};
  /// Whether it is the best play, and of those the first in reading order.
  bool proven = false;
};

}  // namespace gridmax::search
