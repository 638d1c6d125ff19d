#include "solve/puzzles/tetromino/shape_graph.hpp"

#include <map>
#include <utility>

namespace gridmax::tetromino {

ShapeGraph merge_branches(const ShapeTree& tree) {
  ShapeGraph graph;
  std::map<std::pair<Cell, std::vector<int>>, int> known;
  std::vector<int> merged(tree.nodes.size());
  for (auto at = std::ssize(tree.nodes) - 1; at >= 0; --at) {
    const ShapeTree::Node& node = tree.nodes[at];
    std::vector<int> children;
    for (auto child = at + 1; child < node.after; child = tree.nodes[child].after) {
      children.push_back(merged[child]);
    }
    const auto [found, is_new] = known.try_emplace({node.offset, children}, graph.nodes.size());
    merged[at] = found->second;
    if (!is_new) continue;
    graph.children.insert(graph.children.end(), children.begin(), children.end());
    graph.nodes.push_back({node.offset, static_cast<int>(graph.children.size())});
  }
  return graph;
}

}  // namespace gridmax::tetromino
