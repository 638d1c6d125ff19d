// The right steps in the wrong order: loops, branches, and a list left unsorted.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

// One that is inside others, with nothing between, goes outermost: Floyd's middle vertex must.
void nest_otherwise(Proposals& out, Node outer) {
  const auto head_of = [](Node loop) {
    const std::vector<Node> tokens = loop.tokens_and_parts();
    return Range{loop.range().begin, tokens[tokens.size() - 2].range().end};
  };
  const auto inner_of = [](Node loop) {
    const Node body = loop.field("body");
    const Node only = !body.is(kBlocks)          ? body
                      : body.parts().size() == 1 ? body.parts().front()
                                                 : Node();
    return only.is("for_statement") && !only.field("alternative") ? only : Node();
  };
  std::vector<Range> heads{head_of(outer)};
  for (Node loop = inner_of(outer); loop && heads.size() < 3; loop = inner_of(loop)) {
    heads.push_back(head_of(loop));
    std::vector<int> edits;
    for (std::size_t at = 0; at < heads.size(); ++at) {
      const Range moved = heads[(at + heads.size() - 1) % heads.size()];
      edits.push_back(out.edit(heads[at], std::string(moved.in(out.tree.source()))));
    }
    out.propose(std::move(edits), heads.size() == 3 ? 1.2 : 0.3);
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
  const std::vector<Node> starts =
      those(loop.field("init initializer").descendants(), [&](Node one) {
        return one.field("declarator name left").text() == counter && one.field("value right");
      });
  if (!is_among(sign, "< <= > >=") || !step.is("update_expression") || starts.size() != 1) return;
  const Node first = starts.front().field("value right");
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

// Straight after the statement that fills it.
void sort_once_filled(Proposals& out, const Gap& gap) {
  const std::vector<Node> parts = gap.before.descendants();
  const auto is_filled_by = [&](Node part, std::string_view name) {
    const bool is_set = part.is(kAssignments) || part.is("variable_declarator");
    const Node target = is_set                      ? part.field("left name")
                        : operator_of(part) == ">>" ? part.field("right")
                                                    : filled_by(part);
    return (indexed_by(target) ? indexed_by(target) : target).text() == name;
  };
  if (!gap.after || (out.tree.is_typed() && !gap.before.is(kLoops))) return;
  for (const Variable* list : out.variables.visible_at(gap.after.range().begin)) {
    const std::string sorting = sorting_of(out.tree, *list);
    if (!sorting.empty() && any(parts, [&](Node part) { return is_filled_by(part, list->name); }))
      out.propose({out.insertion(gap, sorting)}, 0.7);
  }
}

}  // namespace

void propose_orderings(Proposals& proposals) {
  for (const Node node : proposals.nodes) {
    if (node.has_error()) continue;
    if (node.is("if_statement elif_clause")) exchange_branches(proposals, node);
    if (!node.is("for_statement")) continue;
    nest_otherwise(proposals, node);
    count_the_other_way(proposals, node);
  }
  for (const Gap& gap : proposals.gaps) sort_once_filled(proposals, gap);
}

}  // namespace gridmax::syntax
