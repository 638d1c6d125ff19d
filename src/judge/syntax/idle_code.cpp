#include "judge/syntax/idle_code.hpp"

#include <map>

#include "base/select.hpp"

namespace gridmax::syntax {
namespace {

// A name, or an item or a member of one: reading it twice gives one value.
bool is_plain_read(Node operand) {
  return (operand.is("identifier") || operand.is(kSubscripts) || operand.is(kMembers)) &&
         !may_act(operand);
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
    std::string& text = tokens.emplace_back(code.text());
    if (text.starts_with('\'')) text.front() = text.back() = '"';
  } else if (parts.empty() || contains(code.type(), "literal")) {
    tokens.emplace_back(code.text());
  } else {
    for (const Node part : parts) add_tokens(part, tokens);
  }
}

// An `if`, and each `else if` that follows it.
// A branch with the test of an earlier one, which takes all of its cases.
void add_hidden_branches(Node first, judge::Observations& found) {
  std::map<std::vector<std::string>, std::int64_t> lines;
  for (Node branch = first; branch; branch = next_branch(branch)) {
    if (may_act(condition_of(branch))) return;
    std::vector<std::string> tokens;
    add_tokens(condition_of(branch), tokens);
    const auto [known, is_new] = lines.emplace(std::move(tokens), branch.line());
    if (!is_new) found.push_back({judge::Fact::repeats_a_test, {known->second}, branch.line()});
  }
}

}  // namespace

Node stray_semicolon_of(Node head) {
  const Node body = head.field("consequence body");
  if (body.text() != ";" || head.field("alternative") || !head.parent().is(kBlocks)) return {};
  const std::vector<Node> statements = head.parent().parts();
  if (statements.back() == head) return {};
  const Node next = std::find(statements.begin(), statements.end(), head)[1];
  const bool may_be_meant = head.is(kLoops) || may_act(condition_of(head));
  return !may_be_meant || next.is(kBlocks) ? body : Node();
}

judge::Observations idle_code_in(const Tree& tree) {
  constexpr std::size_t kMostBytes = 80;
  const bool has_acting_macro = any(tree.nodes(), [](Node one) {
    return one.is("preproc_def") && contains(one.field("value").text(), "(");
  });
  judge::Observations found;
  for (const Node node : tree.root().descendants()) {
    if (node.is(kLoops) && !node.is("while_statement do_statement")) {
      if (const Node jump = jump_out_of_first_turn(node))
        found.push_back({judge::Fact::ends_first_turn, {std::int64_t{node.line()}}, jump.line()});
    }
    if (node.is("if_statement") && !node.parent().is("else_clause if_statement") &&
        !has_acting_macro)
      add_hidden_branches(node, found);
    if (node.is("if_statement") && stray_semicolon_of(node))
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
