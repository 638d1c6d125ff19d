// Loops that run over the wrong stretch, pay no heed to their counters, or were copied.

#include <map>
#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

bool fills(Node code, std::string_view queue) {
  return any(code.descendants(), [&](Node part) { return filled_by(part).text() == queue; });
}

// A search by levels must take only what the queue held when the level began.
void take_one_level(Proposals& out, Node loop) {
  const Node test = condition_of(loop);
  const Node body = loop.field("body");
  if (out.tree.is_python()) {
    if (test.is("identifier") && loop.parent().inside(kLoops) && fills(body, test.text()))
      out.propose({out.edit({loop.range().begin, test.range().end},
                            formatted("for _ in range(len({}))", test.text()))},
                  1);
    return;
  }
  const Node size = test.field("right");
  const Node queue = callee_of(size) == "size" ? receiver_of(size) : size.field("object");
  const Node counter = test.field("left");
  const Node step = loop.field("update increment");
  if (operator_of(test) != "<" || !queue || !step || !fills(body, queue.text())) return;
  const Range head{loop.range().begin, step.range().end};
  out.propose(
      {out.edit(head, formatted("for ({0} {1} = {2}; {1} > 0; {1}--",
                                out.tree.is_typed() ? "int" : "let", counter.text(), size.text()))},
      1);
}

// From 1 to n, for one that counts from 0 to n - 1, or the other way. Empty for any other loop.
std::vector<int> with_the_other_base(Proposals& out, Node loop) {
  if (!loop.is("for_statement")) return {};
  if (const Node items = loop.field("right"); callee_of(items) == "range") {
    const std::vector<Node> ends = items.field("arguments").parts();
    if (ends.size() == 1 || (ends.size() == 2 && ends[0].text() == "0"))
      return {out.edit(items.range(), formatted("range(1, {} + 1)", as_operand(ends.back())))};
    if (ends.size() == 2 && ends[0].text() == "1" && operator_of(ends[1]) == "+" &&
        ends[1].field("right").text() == "1")
      return {out.edit(items.range(), formatted("range({})", ends[1].field("left").text()))};
    return {};
  }
  const Node first = first_value_of(loop);
  const Node test = condition_of(loop);
  const bool is_from_zero = first.text() == "0" && operator_of(test) == "<";
  if (!is_from_zero && (first.text() != "1" || operator_of(test) != "<=")) return {};
  return {out.edit(first.range(), is_from_zero ? "1" : "0"),
          out.edit(test.field("operator").range(), is_from_zero ? "<=" : "<")};
}

// A table is filled from 0 and used from 1, or the other way: in one loop, or rows and columns.
void count_from_the_other_base(Proposals& out, Node loop) {
  constexpr double kWeight = 0.5;
  const std::vector<int> own = with_the_other_base(out, loop);
  if (own.empty()) return;
  out.propose(own, kWeight);
  for (const Node inner : statements_of(loop.field("body"))) {
    std::vector<int> both = with_the_other_base(out, inner);
    if (both.empty()) continue;
    append(both, own);
    out.propose(both, kWeight);
  }
}

// `cost[a][b]` in loops over i and j: an index is left from elsewhere, and a counter is never used.
void use_counters(Proposals& out, Node innermost) {
  const std::vector<Node> parts = innermost.field("body").descendants();
  if (any(parts, [](Node part) { return part.is(kLoops); })) return;
  std::set<std::string_view> changed;
  std::vector<std::string_view> unused;
  for (Node loop = innermost; counter_of(loop); loop = loop.parent().inside(kLoops)) {
    const std::string_view name = counter_of(loop).text();
    changed.insert(name);
    const auto is_use = [&](Node part) { return part.is("identifier") && part.text() == name; };
    if (name != "_" && !any(loop.field("body").descendants(), is_use))
      unused.insert(unused.begin(), name);
  }
  for (const Node part : parts) {
    if (part.is(kAssignments) || part.is("update_expression"))
      changed.insert(part.field("left argument").text());
  }
  std::map<std::string_view, std::string_view> counters;  // for each stale index
  for (const Node part : parts) {
    const Node index = index_of(part.parent());
    if (index == part && part.is("identifier") && !changed.contains(part.text()) &&
        counters.size() < unused.size())
      counters.emplace(part.text(), unused[counters.size()]);
  }
  std::vector<int> edits;
  for (const Node part : parts) {
    if (part.is("identifier") && counters.contains(part.text()))
      edits.push_back(out.edit(part.range(), std::string(counters[part.text()])));
  }
  if (edits.size() > 1) out.propose(out.joined_along_lines(edits), 1.2);
}

// Loops that count `cnt5` were copied to count `cnt2`, and their heads kept the 5.
void follow_the_name(Proposals& out) {
  std::map<std::pair<std::string_view, std::string_view>, std::vector<int>> groups;
  for (const Node node : out.nodes) {
    if (!node.is(kAssignments) || !node.field("left").is("identifier")) continue;
    const std::string_view name = node.field("left").text();
    if (name.empty() || !is_digit(name.back())) continue;
    out.check_in();
    const std::string meant(name.substr(name.find_last_not_of("0123456789") + 1));
    for (const Node part : node.inside(kLoops).descendants()) {
      if (part.is(kNumbers) && !is_among(part.text(), "0 1") && part.text() != meant)
        groups[{name, part.text()}].push_back(out.edit(part.range(), meant));
    }
  }
  for (const auto& [key, edits] : groups) {
    if (edits.size() > 1) out.propose(out.joined_along_lines(edits), 0.6);
  }
}

}  // namespace

void propose_loop_edits(Proposals& proposals) {
  for (const Node node : proposals.nodes) {
    proposals.check_in();
    if (!node.is(kLoops) || node.has_error()) continue;
    take_one_level(proposals, node);
    count_from_the_other_base(proposals, node);
    use_counters(proposals, node);
  }
  follow_the_name(proposals);
}

}  // namespace gridmax::syntax
