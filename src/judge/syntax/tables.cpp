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

// The best so far is overwritten: `best = sum`.
void keep_the_best(Proposals& out, Node target, Node value) {
  const Variable* best = out.variables.used_by(target);
  if (best == nullptr || best->kind != kWhole || best->starts_unset || value.is(kNumbers) ||
      has_name(value, target.text()) || !target.parent().parent().is("expression_statement"))
    return;
  for (const char* which : {"max", "min"})
    out.replace(value, extreme_of(out.tree, which, target.text(), value.text()), 0.4);
}

// A cell is worked out from others, but loses its own best, or that of the step before.
void carry_the_best_on(Proposals& out, Node cell, Node value) {
  if (!cell.is(kSubscripts) || value.is(kSubscripts) || !has_name(value, table_of(cell).text()))
    return;
  for (const std::string_view which : {"max", "min"}) {
    const std::string lost =
        value.is(kCalls) && name_of(value).text() == which
            ? formatted("{}[{} - 1]", indexed_by(cell).text(), index_of(cell).text())
            : std::string(cell.text());
    if (!contains(value.text(), lost))
      out.replace(value, extreme_of(out.tree, which, lost, value.text()), 0.5);
  }
}

// A cell is worked out from others, but lacks its own item: `sum[i] = sum[i - 1]`.
void add_the_item(Proposals& out, Node cell, Node value) {
  constexpr std::size_t kMostItems = 4;
  const Variable* own = out.variables.used_by(table_of(cell));
  if (!index_of(cell).is("identifier") || !has_name(value, table_of(cell).text()) ||
      own == nullptr || !own->kind.starts_with(kWhole))
    return;
  const std::string_view indexes = cell.text().substr(table_of(cell).text().size());
  std::set<std::string> items;
  for (const Variable* table : out.variables.visible_at(cell.range().begin)) {
    if (table != own && table->kind == own->kind)
      items.insert(formatted("{}{}", table->name, indexes));
  }
  if (items.size() > kMostItems) return;
  for (const std::string& item : items) {
    if (!contains(value.text(), item))
      out.replace(value, formatted("{} + {}", as_operand(value), item), 0.4);
  }
}

// What the first cell starts with, as in `best[0] = price[0]`, each cell needs.
void start_every_cell(Proposals& out, Node assignment) {
  const std::string_view first = index_of(assignment.field("left")).text();
  const Node statement = assignment.parent();
  if (!is_among(first, "0 1") || !statement.is("expression_statement")) return;
  const auto start = std::find_if(out.gaps.begin(), out.gaps.end(), [&](const Gap& gap) {
    const Node loop = gap.block.parent();
    return !gap.before && loop.is("for_statement") && loop.parent() == statement.parent() &&
           loop.range().begin > statement.range().begin;
  });
  if (start == out.gaps.end()) return;
  const std::vector<Node> names =
      those(start->block.parent().field("left initializer init").descendants(),
            [](Node part) { return part.is("identifier"); });
  if (names.empty()) return;
  const std::string general = replaced(std::string(statement.text()), formatted("[{}]", first),
                                       formatted("[{}]", names.front().text()));
  out.propose({out.insertion(*start, general)}, 0.7);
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
  for (const Node cell : {tokens[0], tokens[2]}) {
    if (!cell.is(kSubscripts) || !marked.contains(table_of(cell).text())) continue;
    for (const auto& [sign, link] :
         {std::pair("==", out.tree.or_sign()), std::pair("!=", out.tree.and_sign())}) {
      out.replace(comparison,
                  formatted("({} {} -1 {} {})", cell.text(), sign, link, comparison.text()), 0.7);
    }
  }
}

}  // namespace

void propose_table_edits(Proposals& proposals) {
  const std::set<std::string_view> marked = marked_names(proposals.nodes);
  for (const Node node : proposals.nodes) {
    proposals.check_in();
    if (const Node value = node.field("right");
        node.is(kAssignments) && value && node.field("operator").text().size() <= 1) {
      keep_the_best(proposals, node.field("left"), value);
      carry_the_best_on(proposals, node.field("left"), value);
      start_every_cell(proposals, node);
    }
    if (node.is(kAssignments)) add_the_item(proposals, node.field("left"), node.field("right"));
    if (node.is(kBinaries)) ask_for_the_mark(proposals, node, marked);
  }
}

}  // namespace gridmax::syntax
