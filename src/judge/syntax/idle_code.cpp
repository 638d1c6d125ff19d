#include "judge/syntax/idle_code.hpp"

#include <map>

#include "base/select.hpp"

namespace gridmax::syntax {
namespace {

bool may_act(Node part) {
  return part.is(kCalls) || part.is(kAssignments) || part.is("update_expression named_expression");
}

// A name, or an item or a member of one: reading it twice gives one value.
bool is_plain_read(Node operand) {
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

// Python's two kinds of quotes mean the same.
void add_tokens(Node code, std::vector<std::string>& tokens) {
  const std::vector<Node> parts = code.tokens_and_parts();
  if (code.is("string")) {
    tokens.push_back(replaced(std::string(code.text()), "'", "\""));
  } else if (parts.empty() || contains(code.type(), "literal")) {
    tokens.emplace_back(code.text());
  } else {
    for (const Node part : parts) add_tokens(part, tokens);
  }
}

// An `if`, and each `else if` that follows it.
std::vector<Node> chain_from(Node first) {
  std::vector<Node> chain = those(first.parts(), [](Node one) { return one.is("elif_clause"); });
  chain.insert(chain.begin(), first);
  for (;;) {
    Node next = chain.back().field("alternative");
    if (next.is("else_clause") && next.parts().size() == 1) next = next.parts().front();
    if (!next.is("if_statement")) return chain;
    chain.push_back(next);
  }
}

// A branch with the test of an earlier one, which takes all of its cases.
void add_hidden_branches(Node first, judge::Observations& found) {
  std::map<std::vector<std::string>, std::int64_t> lines;
  for (const Node branch : chain_from(first)) {
    if (any(condition_of(branch).descendants(), may_act)) return;
    std::vector<std::string> tokens;
    add_tokens(condition_of(branch), tokens);
    const auto [known, is_new] = lines.emplace(std::move(tokens), branch.line());
    if (!is_new) found.push_back({judge::Fact::repeats_a_test, {known->second}, branch.line()});
  }
}

}  // namespace

bool is_stray_semicolon(Node node) {
  const Node head = node.parent();
  return node.text() == ";" && head.field("consequence body") == node && !head.is("do_statement") &&
         !head.field("alternative") && head.parent().is(kBlocks) &&
         head.parent().parts().back() != head;
}

judge::Observations idle_code_in(const Tree& tree) {
  constexpr std::size_t kMostBytes = 80;
  judge::Observations found;
  for (const Node node : tree.root().descendants()) {
    if (node.is(kLoops) && !node.is("while_statement do_statement")) {
      if (const Node jump = jump_out_of_first_turn(node))
        found.push_back({judge::Fact::ends_first_turn, {std::int64_t{node.line()}}, jump.line()});
    }
    if (node.is("if_statement") && !node.parent().is("else_clause if_statement"))
      add_hidden_branches(node, found);
    if (is_stray_semicolon(node) && node.parent().is("if_statement"))
      found.push_back({judge::Fact::empty_branch, {}, node.line()});
    if (!is_among(operator_of(node), "- / // % == === != !== < <= > >=")) continue;
    const std::vector<Node> sides = node.parts();
    if (sides.size() == 2 && sides[0].text() == sides[1].text() && is_plain_read(sides[0]) &&
        node.text().size() <= kMostBytes)
      found.push_back({judge::Fact::same_operands, {printable(node.text())}, node.line()});
  }
  return found;
}

}  // namespace gridmax::syntax
