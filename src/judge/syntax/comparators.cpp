#include "judge/syntax/comparators.hpp"

namespace gridmax::syntax {

std::multimap<int, int> comparisons_of_sorts(const Tree& tree) {
  std::multimap<int, int> lines;
  for (const Node call : tree.root().descendants()) {
    if (!call.is(kCalls) || !is_among(name_of(call).text(), "sort stable_sort")) continue;
    const std::vector<Node> arguments = call.field("arguments").parts();
    const Node last = arguments.empty() ? Node() : arguments.back();
    const Node comparator = last.is("identifier") ? tree.function_named(last.text()) : last;
    for (const Node part : comparator.descendants()) {
      if (part.is("return_statement")) lines.emplace(call.line(), part.line());
    }
  }
  return lines;
}

}  // namespace gridmax::syntax
