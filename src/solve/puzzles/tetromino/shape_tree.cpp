#include "solve/puzzles/tetromino/shape_tree.hpp"

#include <algorithm>

namespace gridmax::tetromino {
namespace {

ShapeTree tree_of_size(const std::vector<Offsets>& shapes, int cells) {
  ShapeTree tree{cells};
  std::vector<std::size_t> path;
  for (int index = 0; index < std::ssize(shapes); ++index) {
    const Offsets& shape = shapes[index];
    if (std::ssize(shape) != cells) continue;
    std::size_t shared = 0;
    while (shared < path.size() && tree.nodes[path[shared]].offset == shape[shared]) ++shared;
    path.resize(shared);
    for (auto depth = static_cast<int>(shared); depth < cells; ++depth) {
      path.push_back(tree.nodes.size());
      tree.nodes.push_back({.offset = shape[depth], .depth = depth, .shape = index});
    }
    for (const std::size_t node : path)
      tree.nodes[node].after = static_cast<int>(tree.nodes.size());
  }
  return tree;
}

}  // namespace

std::vector<Offsets> anchored_shapes(const Pieces& pieces) {
  std::vector<Offsets> shapes = pieces.shapes();
  for (Offsets& shape : shapes) {
    const Cell anchor = shape.front();
    for (Cell& cell : shape) cell = {cell.row - anchor.row, cell.col - anchor.col};
  }
  std::sort(shapes.begin(), shapes.end());
  return shapes;
}

std::vector<ShapeTree> shape_trees(const std::vector<Offsets>& shapes) {
  std::vector<ShapeTree> trees;
  for (const Offsets& shape : shapes) {
    const auto cells = static_cast<int>(shape.size());
    const auto has_size = [&](const ShapeTree& tree) { return tree.cells == cells; };
    if (std::none_of(trees.begin(), trees.end(), has_size)) {
      trees.push_back(tree_of_size(shapes, cells));
    }
  }
  return trees;
}

}  // namespace gridmax::tetromino
