#pragma once

#include <vector>

#include "solve/puzzles/tetromino/shape_tree.hpp"

namespace gridmax::tetromino {

/// A ShapeTree in which equal branches are one node. The best sum from a node on is its own cell
/// plus the best of its children's, so shapes share their ends as well as their beginnings.
struct ShapeGraph {
  struct Node {
    Cell offset;
    int children_end = 0;  ///< In `children`, where its own follow those of the node before.
  };

  std::vector<Node> nodes;  ///< Children before parents, so the anchor is last.
  std::vector<int> children;
};

ShapeGraph merge_branches(const ShapeTree& tree);

}  // namespace gridmax::tetromino
