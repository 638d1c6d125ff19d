// Slips in the tables of dynamic programming and of searches.

#include <set>
#include <utility>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

bool has_name(Node code, std::string_view name) {
  return any(code.descendants(), [&](Node one) { return one.text() == name; });
}

// The best so far is overwritten, or that of the step before is not carried on.
void keep_the_best(Proposals& out, Node assignment) {
  const Node cell = assignment.field("left");
  const Node value = assignment.field("right");
  const Variable* variable = out.variables.used_by(cell);
  const bool is_new_whole = variable != nullptr && variable->kind == kWhole &&
                            !variable->starts_unset &&
                            assignment.parent().is("expression_statement") && !value.is(kNumbers) &&
                            !has_name(value, cell.text());
  const bool is_from_its_table =
      cell.is(kSubscripts) && has_name(value, table_of(cell).text()) && !value.is(kSubscripts);
  if (assignment.field("operator").text().size() > 1 || !value ||
      !(is_new_whole || is_from_its_table))
    return;
  const std::string_view chooser = value.is(kCalls) ? name_of(value).text() : "";
  const std::string before =
      formatted("{}[{} - 1]", indexed_by(cell).text(), index_of(cell).text());
  for (const std::string_view which : {"max", "min"}) {
    const std::string other =
        is_from_its_table && which == chooser ? before : std::string(cell.text());
    if (is_new_whole || !contains(value.text(), other))
      out.replace(value, extreme_of(out.tree, which, other, value.text()),
                  is_new_whole ? 0.4 : 0.5);
  }
}

// Those that stand in one statement with a -1.
std::set<std::string_view> marked_names(const std::vector<Node>& nodes) {
  std::set<std::string_view> names;
  Node last;
  for (const Node node : nodes) {
    if (node.text() != "-1") continue;
    const Node statement = node.inside("expression_statement lexical_declaration declaration");
    if (statement == std::exchange(last, statement)) continue;
    for (const Node part : statement.descendants()) names.insert(part.text());
  }
  return names;
}

// A cell that holds -1 for "not reached" is compared as if that were a distance.
void ask_for_the_mark(Proposals& out, Node comparison, const std::set<std::string_view>& marked) {
  const std::vector<Node> tokens = comparison.tokens_and_parts();
  if (tokens.size() != 3 || !tokens[1].is("< <= > >=")) return;
  const bool is_python = out.tree.is_python();
  for (const Node cell : {tokens[0], tokens[2]}) {
    if (!cell.is(kSubscripts) || !marked.contains(table_of(cell).text())) continue;
    for (const auto& [sign, link] :
         {std::pair("==", is_python ? "or" : "||"), std::pair("!=", is_python ? "and" : "&&")}) {
      out.replace(comparison,
                  formatted("({} {} -1 {} {})", cell.text(), sign, link, comparison.text()), 0.7);
    }
  }
}

}  // namespace

void propose_table_edits(Proposals& proposals) {
  const std::vector<Node> nodes = proposals.tree.root().descendants();
  const std::set<std::string_view> marked = marked_names(nodes);
  for (const Node node : nodes) {
    proposals.check_in();
    if (node.is(kAssignments)) keep_the_best(proposals, node);
    if (node.is(kBinaries)) ask_for_the_mark(proposals, node, marked);
  }
}

}  // namespace gridmax::syntax
