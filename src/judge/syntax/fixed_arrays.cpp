#include "judge/syntax/fixed_arrays.hpp"

#include <algorithm>

namespace gridmax::syntax {

std::vector<judge::FixedArray> fixed_arrays_of(const Tree& tree, const Variables& variables) {
  const std::vector<Node> nodes = tree.root().descendants();
  std::map<const Variable*, Node> declarations;
  for (const Node node : nodes) {
    if (node.is("identifier") && variables.named(node) != nullptr &&
        variables.used_by(node) == nullptr)
      declarations.emplace(variables.named(node), node);
  }
  const auto line_of_size = [&](Node declarator) {
    const Node size = declarator.field("size");
    for (const Node part : size.descendants()) {
      const auto named = declarations.find(variables.used_by(part));
      if (named != declarations.end() && (named->first->is_macro || named->first->is_constant))
        return named->second.line();
    }
    return size.line();
  };
  std::vector<judge::FixedArray> arrays;
  for (const Node node : nodes) {
    const auto declared = declarations.find(variables.used_by(indexed_by(node)));
    if (declared == declarations.end()) continue;
    const Node name = declared->second;
    // One that gives another's index, as a table of directions does, is seldom the one at fault.
    if (name.inside("parameter_declaration") ||
        (node.inside(kSubscripts) && table_of(node.inside(kSubscripts)) != table_of(node)))
      continue;
    for (Node side = name.parent(); side.is("array_declarator"); side = side.parent()) {
      judge::FixedArray array{node.line(), std::string(name.text()), line_of_size(side)};
      if (array.size_line > 0 && std::count(arrays.begin(), arrays.end(), array) == 0)
        arrays.push_back(array);
    }
  }
  return arrays;
}

}  // namespace gridmax::syntax
