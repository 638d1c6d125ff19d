// The slips that a union-find is written with.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

// An item's parent is not yet its root.
void ask_for_roots(Proposals& out, Node find) {
  const std::vector<Node> inner = find.field("body").descendants();
  const auto step =
      std::find_if(inner.begin(), inner.end(), [](Node one) { return one.is(kSubscripts); });
  const std::size_t parameters = parameters_of(find).parts().size();
  if (step == inner.end() || parameters > 2) return;
  const std::string_view parents = indexed_by(*step).text();
  for (const Node cell : out.nodes) {
    if (!cell.is(kSubscripts) || indexed_by(cell).text() != parents ||
        cell.inside(kFunctions) == find ||
        (cell.parent().is(kAssignments) && cell.parent().field("left") == cell))
      continue;
    const std::string_view item = index_of(cell).text();
    out.replace(cell,
                formatted("{}({})", name_of(find).text(),
                          parameters == 1 ? std::string(item) : formatted("{}, {}", parents, item)),
                1.2);
  }
}

// The variables that a statement gives roots to.
std::vector<std::string_view> roots_set_by(Node statement, Node find) {
  std::vector<std::string_view> names;
  if (!statement.is("expression_statement") && !contains(statement.type(), "declaration"))
    return names;
  for (const Node node : statement.descendants()) {
    const Node target = node.field("left name declarator");
    const Node value = node.field("right value");
    const auto listed = [](Node one) {
      return one.is("pattern_list expression_list") ? one.parts() : std::vector{one};
    };
    const std::vector<Node> targets = listed(target);
    const std::vector<Node> values = listed(value);
    for (std::size_t at = 0; at < std::min(targets.size(), values.size()); ++at) {
      if (targets[at].is("identifier") && callee_of(values[at]) == name_of(find).text())
        names.push_back(targets[at].text());
    }
  }
  return names;
}

// A set that is joined to itself doubles its size, or becomes its own parent.
void skip_one_set(Proposals& out, Node find) {
  std::vector<std::string_view> roots;
  for (const Gap& gap : out.gaps) {
    const std::vector<std::string_view> more = roots_set_by(gap.before, find);
    if (more.empty()) roots.clear();
    append(roots, more);
    if (more.empty() || roots.size() != 2) continue;
    const Node owner = gap.block.parent();
    const std::string_view type = owner.field("type").text();
    const bool can_return = owner.is(kFunctions) && (type.empty() || type == "void");
    if (!can_return && !owner.is(kLoops)) continue;
    const char* jump = can_return ? "return" : "continue";
    out.propose(
        {out.insertion(gap, out.tree.is_python()
                                ? formatted("if {} == {}: {}", roots[0], roots[1], jump)
                                : formatted("if ({} == {}) {};", roots[0], roots[1], jump))},
        1.5);
  }
}

}  // namespace

void propose_union_find_edits(Proposals& proposals) {
  for (const Node node : proposals.nodes) {
    if (!node.is(kFunctions) || !contains(lower_case(name_of(node).text()), "find")) continue;
    proposals.check_in();
    ask_for_roots(proposals, node);
    skip_one_set(proposals, node);
  }
}

}  // namespace gridmax::syntax
