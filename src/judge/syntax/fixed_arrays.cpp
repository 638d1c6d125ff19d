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
  std::vector<judge::FixedArray> arrays;
  for (const Node node : nodes) {
    const auto declared = declarations.find(variables.used_by(indexed_by(node)));
    if (declared == declarations.end()) continue;
    const Node name = declared->second;
    const Node size = name.parent().is("array_declarator") ? name.parent().field("size") : Node();
    if (!size || name.inside("parameter_declaration")) continue;
    judge::FixedArray array{node.line(), std::string(name.text()), name.line()};
    for (const Node part : size.descendants()) {
      const auto constant = declarations.find(variables.used_by(part));
      if (constant != declarations.end() &&
          (constant->first->is_macro || constant->first->is_constant))
        array.size_line = constant->second.line();
    }
    if (std::count(arrays.begin(), arrays.end(), array) == 0) arrays.push_back(array);
  }
  return arrays;
}

}  // namespace gridmax::syntax
