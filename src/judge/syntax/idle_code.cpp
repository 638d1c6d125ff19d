#include "judge/syntax/idle_code.hpp"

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

// Null if the loop may have a second turn.
Node jump_out_of_first_turn(Node loop) {
  const Node body = loop.field("body");
  const std::vector<Node> statements = body.is(kBlocks) ? body.parts() : std::vector<Node>{};
  const auto goes_on = [](Node part) { return part.is("continue_statement goto_statement"); };
  return !statements.empty() && statements.back().is("break_statement return_statement") &&
                 !any(body.descendants(), goes_on)
             ? statements.back()
             : Node();
}

}  // namespace

judge::Observations idle_code_in(const Tree& tree) {
  constexpr std::size_t kMostBytes = 80;
  judge::Observations found;
  for (const Node node : tree.root().descendants()) {
    if (node.is(kLoops) && !node.is("while_statement do_statement")) {
      if (const Node jump = jump_out_of_first_turn(node))
        found.push_back({judge::Fact::ends_first_turn, {std::int64_t{node.line()}}, jump.line()});
    }
    if (!is_among(operator_of(node), "- / // % == === != !== < <= > >=")) continue;
    const std::vector<Node> sides = node.parts();
    if (sides.size() == 2 && sides[0].text() == sides[1].text() && is_plain_read(sides[0]) &&
        node.text().size() <= kMostBytes)
      found.push_back({judge::Fact::same_operands, {printable(node.text())}, node.line()});
  }
  return found;
}

}  // namespace gridmax::syntax
