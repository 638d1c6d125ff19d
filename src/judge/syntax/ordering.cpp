// The right steps in the wrong order: loops, branches, a range's ends, and a list left unsorted.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

bool only_skips_a_turn(Node statement) {
  const std::vector<Node> steps = statements_of(statement.field("consequence"));
  return statement.is("if_statement") && !statement.field("alternative") && steps.size() == 1 &&
         steps.front().is("continue_statement");
}

// As k does in `d[i][k] + d[k][j]`.
bool walks_the_middle(Node loop) {
  const std::string_view counter = counter_of(loop).text();
  return contains(loop.text(), formatted("][{}]", counter)) &&
         contains(loop.text(), formatted("[{}][", counter));
}

// One that is inside others goes outermost: Floyd's middle vertex must. Only shortcuts such as
// `if (i == j) continue` may stand between them, and those go.
void nest_otherwise(Proposals& out, Node outer) {
  const auto head_of = [](Node loop) {
    const std::vector<Node> tokens = loop.tokens_and_parts();
    return Range{loop.range().begin, tokens[tokens.size() - 2].range().end};
  };
  std::vector<Range> heads{head_of(outer)};
  std::vector<int> removals;
  for (Node loop = outer; heads.size() < 3;) {
    std::vector<Node> steps = statements_of(loop.field("body"));
    if (steps.empty()) return;
    loop = steps.back();
    steps.pop_back();
    if (!loop.is("for_statement") || loop.field("alternative") || !all(steps, only_skips_a_turn))
      return;
    for (const Node shortcut : steps) removals.push_back(out.edit(shortcut.range(), ""));
    heads.push_back(head_of(loop));
    std::vector<int> edits = removals;
    for (std::size_t at = 0; at < heads.size(); ++at) {
      const Range moved = heads[(at + heads.size() - 1) % heads.size()];
      edits.push_back(out.edit(heads[at], std::string(moved.in(out.tree.source()))));
    }
    out.propose(std::move(edits), heads.size() < 3 ? 0.3 : walks_the_middle(loop) ? 3 : 1.2);
  }
}

// A range may be given from its far end: `sum(b, c)` where b > c.
void put_ends_in_order(Proposals& out, Node call) {
  const Node function = out.tree.called_by(call);
  if (!function || call.inside(kFunctions) == function || !call.inside(kLoops)) return;
  const std::vector<Node> arguments = call.field("arguments").parts();
  // Either is named twice, so it must do nothing.
  const auto is_plain = [&](Node end) {
    const Node name =
        end.is(kBinaries) && end.field("right").is(kNumbers) ? end.field("left") : end;
    return name.is("identifier") && out.variables.is_whole(name);
  };
  for (std::size_t at = 0; at + 1 < arguments.size(); ++at) {
    const Node one = arguments[at];
    const Node other = arguments[at + 1];
    if (!is_plain(one) || !is_plain(other)) continue;
    out.propose({out.edit({one.range().begin, other.range().end},
                          formatted("{}, {}", extreme_of(out.tree, "min", one.text(), other.text()),
                                    extreme_of(out.tree, "max", one.text(), other.text())))},
                0.6);
  }
}

// A knapsack that is filled upwards takes an item twice.
void count_the_other_way(Proposals& out, Node loop) {
  constexpr double kWeight = 0.6;
  if (const Node items = loop.field("right"); name_of(items).text() == "range")
    return out.replace(items, formatted("reversed({})", items.text()), kWeight);
  const Node test = condition_of(loop);
  const Node step = loop.field("update increment");
  const std::string_view counter = test.field("left").text();
  const std::string_view sign = operator_of(test);
  const Node first = first_value_of(loop);
  if (!is_among(sign, "< <= > >=") || !step.is("update_expression") || !first) return;
  const bool rises = sign.starts_with('<');
  const char* short_of_bound = sign.ends_with('=') ? "" : rises ? " - 1" : " + 1";
  const Node bound = test.field("right");
  const std::string last =
      operator_of(bound) == "<<" ? as_operand(bound) : std::string(bound.text());
  out.propose(
      {out.edit(first.range(), last + short_of_bound),
       out.edit(test.range(), formatted("{} {} {}", counter, rises ? ">=" : "<=", first.text())),
       out.edit(step.range(), formatted("{}{}", counter, rises ? "--" : "++"))},
      kWeight);
}

// As the branches for commands do, none of which can hide another.
bool picks_one_value(Node branch) {
  const Node test = condition_of(branch);
  return is_equality(test) && !contains(test.text(), "%");
}

// A wider test hides a narrower one that comes after it.
void exchange_branches(Proposals& out, Node branch) {
  const Node next = next_branch(branch);
  if (!next || (picks_one_value(branch) && picks_one_value(next))) return;
  const Node body = branch.field("consequence");
  const Node next_body = next.field("consequence");
  if (out.tree.is_python() && indent_of(out.tree, body) != indent_of(out.tree, next_body)) return;
  const auto put = [&](Node place, Node moved) {
    return out.edit(place.range(), std::string(moved.text()));
  };
  out.propose({put(condition_of(branch), condition_of(next)), put(body, next_body),
               put(condition_of(next), condition_of(branch)), put(next_body, body)},
              out.tree.is_typed() ? 0.35 : 0.6);
}

// Empty unless it is a plain list, of what the language can compare.
std::string sorting_of(const Tree& tree, const Variable& list) {
  const std::string_view name = list.name;
  if (!tree.is_typed()) {
    if (list.kind != "int[]") return "";
    return formatted("{}.sort({}", name, tree.is_python() ? ")" : "(a, b) => a - b);");
  }
  if (tree.is_c()) {
    const bool can_sort =
        contains(tree.source(), "<algorithm>") || contains(tree.source(), "<bits/");
    const bool is_list =
        is_among(list.kind, "vector<int> vector<longlong> vector<ll> vector<string>");
    return can_sort && is_list ? formatted("sort({0}.begin(), {0}.end());", name) : "";
  }
  if (is_among(list.kind, "int[] char[] String[]"))
    return formatted("java.util.Arrays.sort({});", name);
  const bool is_list = list.kind.ends_with("List<Integer>") || list.kind.ends_with("List<Long>") ||
                       list.kind.ends_with("List<String>");
  return is_list ? formatted("java.util.Collections.sort({});", name) : "";
}

// Straight after the statement that fills it, or before a loop over its items.
void sort_once_filled(Proposals& out, const Gap& gap) {
  const std::vector<Node> parts = gap.before.descendants();
  const auto is_filled_by = [&](Node part, std::string_view name) {
    const bool is_set = part.is(kAssignments) || part.is("variable_declarator");
    const Node target = is_set                      ? part.field("left name")
                        : operator_of(part) == ">>" ? part.field("right")
                                                    : filled_by(part);
    return (indexed_by(target) ? indexed_by(target) : target).text() == name;
  };
  if (!gap.after) return;
  const bool may_fill = !out.tree.is_typed() || gap.before.is(kLoops);
  const Node walked = gap.after.is(kLoops) ? gap.after.field("right value") : Node();
  for (const Variable* list : out.variables.visible_at(gap.after.range().begin)) {
    const std::string sorting = sorting_of(out.tree, *list);
    if (sorting.empty()) continue;
    if (walked.text() == list->name ||
        (may_fill && any(parts, [&](Node part) { return is_filled_by(part, list->name); })))
      out.propose({out.insertion(gap, sorting)}, 0.7);
  }
}

}  // namespace

void propose_orderings(Proposals& proposals) {
  for (const Node node : proposals.nodes) {
    if (node.has_error()) continue;
    if (node.is("if_statement elif_clause")) exchange_branches(proposals, node);
    if (node.is(kCalls)) put_ends_in_order(proposals, node);
    if (!node.is("for_statement")) continue;
    nest_otherwise(proposals, node);
    count_the_other_way(proposals, node);
  }
  for (const Gap& gap : proposals.gaps) sort_once_filled(proposals, gap);
}

}  // namespace gridmax::syntax
