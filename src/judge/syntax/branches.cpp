// Branches that take in less than they seem to, or that do not shut one another out.

#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

bool test_one_variable(Node branch, Node next) {
  std::set<std::string_view> names;
  for (const Node part : condition_of(branch).descendants()) {
    if (part.is("identifier")) names.insert(part.text());
  }
  return any(condition_of(next).descendants(),
             [&](Node part) { return names.contains(part.text()); });
}

// Several `if`s in a row, of which only the first that holds was meant to run.
void chain_branches(Proposals& out, Node block) {
  std::vector<int> run;
  const auto end_run = [&] {
    if (run.size() > 1) out.propose(run, 0.7);
    run.clear();
  };
  Node last;
  for (const Node next : block.parts()) {
    const bool can_follow = last.is("if_statement") && !last.field("alternative") &&
                            next.is("if_statement") && test_one_variable(last, next);
    last = next;
    if (!can_follow) {
      end_run();
      continue;
    }
    run.push_back(out.edit(next.tokens_and_parts().front().range(),
                           out.tree.is_python() ? "elif" : "else if"));
    // Where it needs a build, an `else` that belongs to the last test alone is the likeliest sign.
    out.propose({run.back()}, !out.tree.is_typed() || next.field("alternative") ? 0.7 : 0.3);
  }
  end_run();
}

// The next statement belongs to a body that has no braces; most likely, if it is laid out so.
void add_braces(Proposals& out, const Gap& gap) {
  const Node head = gap.before;
  const Node body = head.field("consequence body");
  if (!(head.is("if_statement") || head.is(kLoops)) || body.is(kBlocks) || !gap.after ||
      body.range().end != head.range().end)
    return;
  const auto indent = indent_of(out.tree, body);
  const bool seems_inside =
      indent ? indent == indent_of(out.tree, gap.after) && indent != indent_of(out.tree, head)
             : gap.after.line() == body.line();
  const Range both{body.range().begin, gap.after.range().end};
  if (seems_inside || gap.after.is("expression_statement"))
    out.propose({out.edit(both, formatted("{{ {} }}", both.in(out.tree.source())))},
                !seems_inside ? 0.3
                : indent      ? 2
                              : 0.5);
}

// A case runs on into the next.
void end_cases(Proposals& out, Node cases) {
  const std::vector<Node> all = cases.parts();
  std::vector<int> breaks;
  for (const Node one : all) {
    const std::vector<Node> parts = one.parts();
    if (one == all.back() || one.is("switch_rule") || parts.empty() ||
        !parts.back().is("expression_statement"))
      continue;
    const Node last = parts.back();
    breaks.push_back(out.edit_with_own_build(last.range(), formatted("{} break;", last.text())));
  }
  if (!breaks.empty()) out.propose(breaks, 2);
}

}  // namespace

void propose_branch_edits(Proposals& proposals) {
  for (const Node node : proposals.nodes) {
    proposals.check_in();
    if (node.is(kBlocks)) chain_branches(proposals, node);
    if (node.is("switch_statement switch_expression")) end_cases(proposals, node.field("body"));
  }
  if (proposals.tree.is_python()) return;
  for (const Gap& gap : proposals.gaps) add_braces(proposals, gap);
}

}  // namespace gridmax::syntax
