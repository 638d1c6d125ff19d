#pragma once

#include <span>

#include "gridmax/tetromino.hpp"

namespace gridmax::tetromino {

/// The cells, sorted and moved to touch row 1 and column 1. There must be at least one.
Shape normalised(std::span<const Cell> cells);

}  // namespace gridmax::tetromino
