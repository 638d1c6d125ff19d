#include "judge/syntax/same_operands.hpp"

#include "base/select.hpp"

namespace gridmax::syntax {
namespace {

// A name, or an item or a member of one: reading it twice gives one value.
bool is_plain_read(Node operand) {
  const auto may_act = [](Node part) {
    return part.is(kCalls) || part.is(kAssignments) ||
           part.is("update_expression named_expression");
  };
  return (operand.is("identifier") || operand.is(kSubscripts) || operand.is(kMembers)) &&
         !any(operand.descendants(), may_act);
}

}  // namespace

judge::Observations same_operands_in(const Tree& tree) {
  constexpr std::size_t kMostBytes = 80;
  judge::Observations found;
  for (const Node node : tree.root().descendants()) {
    if (!is_among(operator_of(node), "- / // % == === != !== < <= > >=")) continue;
    const std::vector<Node> sides = node.parts();
    if (sides.size() == 2 && sides[0].text() == sides[1].text() && is_plain_read(sides[0]) &&
        node.text().size() <= kMostBytes)
      found.push_back({judge::Fact::same_operands, {printable(node.text())}, node.line()});
  }
  return found;
}

}  // namespace gridmax::syntax
