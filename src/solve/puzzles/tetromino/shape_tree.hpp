#pragma once

#include <vector>

#include "gridmax/tetromino.hpp"

namespace gridmax::tetromino {

/// A shape as steps from its first cell in reading order, which is its anchor.
using Offsets = std::vector<Cell>;

/// Sorted, which is the order of their placements on one anchor.
std::vector<Offsets> anchored_shapes(const Pieces& pieces);

/// Shapes of one size. Those that begin with the same cells share nodes, and so partial sums.
struct ShapeTree {
  struct Node {
    Cell offset;
    int depth = 0;  ///< How many cells come before this one.
    int after = 0;  ///< The next node that is not below this one.
    int shape = 0;  ///< In a leaf, the shape's index.
  };

  int cells = 0;
  std::vector<Node> nodes{};  ///< Parents before children.
};

/// One tree for each size.
std::vector<ShapeTree> shape_trees(const std::vector<Offsets>& shapes);

}  // namespace gridmax::tetromino
