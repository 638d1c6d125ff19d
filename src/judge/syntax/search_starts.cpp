// A search marks each place that it puts in its queue, and may forget the one that it starts from.

#include "judge/syntax/search_starts.hpp"

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

// What is packed in it, as `x` and `y` are in `deque([(x, y)])` and in `add(new Point(x, y))`.
std::vector<Node> values_in(Node node) {
  if (const Node inner = node.field("arguments value");
      inner && !node.is(kMembers) && !node.is(kSubscripts))
    return values_in(inner);
  if (!node.is(kArguments) && !node.is(kTables)) return {node};
  std::vector<Node> values;
  for (const Node part : node.parts()) append(values, values_in(part));
  return values;
}

// The mark, with the start's indexes. Empty unless each of its own is put in the queue.
std::string mark_of_start(Node mark, const std::vector<Node>& queued,
                          const std::vector<Node>& start) {
  const Node assignment = mark.parts().empty() ? Node() : mark.parts().front();
  const Node cell = assignment.field("left");
  const std::string_view value = assignment.field("right").text();
  if (!mark.is("expression_statement") || !assignment.is(kAssignments) || !cell.is(kSubscripts) ||
      !is_among(value, "0 1 true false True False"))
    return "";
  std::vector<judge::Edit> edits;
  for (Node part = cell; part.is(kSubscripts); part = indexed_by(part)) {
    const Node index = index_of(part);
    const auto place = std::find_if(queued.begin(), queued.end(),
                                    [&](Node one) { return one.text() == index.text(); });
    if (place == queued.end()) return "";
    edits.push_back({index.range_in(mark), std::string(start[place - queued.begin()].text())});
  }
  return judge::edited(mark.text(), edits);
}

}  // namespace

std::vector<Node> first_in(std::string_view queue, const Gap& gap) {
  std::vector<Node> values;
  for (const Node node : gap.block.descendants()) {
    if (node.range().end > gap.place) continue;
    if (filled_by(node).text() == queue) values = values_in(node);
    if (node.field("left name").text() == queue && node.field("right value"))
      values = values_in(node.field("right value"));
  }
  return values;
}

void propose_start_marks(Proposals& proposals) {
  for (const Gap& gap : proposals.gaps) {
    if (!gap.after.is("while_statement")) continue;
    for (const Node call : gap.after.descendants()) {
      if (!filled_by(call).is("identifier")) continue;
      proposals.check_in();
      const std::vector<Node> queued = values_in(call);
      const std::vector<Node> start = first_in(filled_by(call).text(), gap);
      if (start.size() != queued.size() || any(start, makes_a_call)) continue;
      for (const Node statement : call.inside(kBlocks).parts()) {
        const std::string mark = mark_of_start(statement, queued, start);
        if (!mark.empty()) proposals.propose({proposals.insertion(gap, mark)}, 1);
      }
    }
  }
}

}  // namespace gridmax::syntax
