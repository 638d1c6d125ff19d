#pragma once

#include "gridmax/candy.hpp"

namespace gridmax::candy {

/// Throws InputError past the limits, or if there is no swap.
void check(const Board& board);

/// Of equal runs, the first in reading order.
Box longest_run(const Board& board);

/// Where the candy that ends up in `cell` stood, before the corners of `swap` changed places.
inline Cell origin(Cell cell, Box swap) {
  return cell == swap.first ? swap.last : cell == swap.last ? swap.first : cell;
}

inline int length(Box run) { return run.rows() * run.cols(); }

}  // namespace gridmax::candy
