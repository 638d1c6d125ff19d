// A function or a loop has a variable of its own, where one outside it was meant.

#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

// Null if there is none.
const Variable* hidden_by(const Variables& variables, Node name) {
  const Node function = name.inside(kFunctions);
  return function && name.is("identifier") ? variables.named_outside(name.text(), function)
                                           : nullptr;
}

void declare_global(Proposals& out, const Gap& start) {
  const Node function = start.block.parent();
  std::set<std::string_view> own;
  for (const Node node : function.descendants()) {
    if (node.inside("parameters")) own.insert(node.text());
  }
  for (const Node statement : start.block.parts()) {
    if (!statement.is("global_statement nonlocal_statement")) continue;
    for (const Node name : statement.parts()) own.insert(name.text());
  }
  std::map<std::string_view, std::vector<std::string>> names;  // by keyword
  for (const Node node : start.block.descendants()) {
    const Node target = node.parent().is("pattern_list") ? node.parent() : node;
    if (!target.parent().is(kAssignments) || target.parent().field("left") != target ||
        node.inside(kFunctions) != function || !own.insert(node.text()).second)
      continue;
    if (const Variable* outer = hidden_by(out.variables, node))
      names[outer->is_local ? "nonlocal" : "global"].emplace_back(node.text());
  }
  for (auto& [keyword, choices] : names) {
    if (choices.size() > 1) choices.push_back(join(choices, ", "));
    for (const std::string& choice : choices)
      out.propose({out.insertion(start, formatted("{} {}", keyword, choice))}, 1.2);
  }
}

bool is_read_but_never_set(const Proposals& out, const Variable& variable) {
  const std::vector<Node> uses = those(out.tree.nodes(), [&](Node one) {
    return one.text() == variable.name && out.variables.used_by(one) == &variable;
  });
  const bool is_made_already = out.tree.is_c() && variable.kind != kWhole;  // as an array is
  return !uses.empty() && !is_made_already && !any(uses, [](Node use) {
    const Node above = use.parent();
    return above.is("update_expression pointer_expression") || operator_of(above) == ">>" ||
           (above.is(kAssignments) && above.field("left") == use);
  });
}

// Each may need a build. `int n = read()` becomes `n = read()`, and `int n, m;` goes.
void drop_declaration(Proposals& out, Node declaration) {
  std::vector<std::string> assignments;
  for (const Node part : declaration.parts()) {
    if (part == declaration.field("type")) continue;
    const Node name = part.is("identifier") ? part : part.field("declarator name");
    const Variable* outer = hidden_by(out.variables, name);
    if (outer == nullptr || outer->is_constant || !is_read_but_never_set(out, *outer)) return;
    if (part.field("value")) assignments.push_back(formatted("{};", part.text()));
  }
  out.replace(declaration, join(assignments, " "), 2);
}

// A count of a loop's turns is declared inside it, and so starts again at each.
void hoist_counter(Proposals& out, Node declaration) {
  const Node loop = declaration.parent().parent();
  if (!loop.is(kLoops) || !loop.parent().is(kBlocks)) return;
  const Node kind = declaration.field("type kind");
  const std::string_view type = kind.text();
  const std::vector<Node> parts = those(declaration.parts(), [&](Node one) { return one != kind; });
  if (kind != declaration.tokens_and_parts().front()) return;  // it may be static
  for (const Node part : parts) {
    const std::string_view name = part.field("declarator name").text();
    const auto steps_it = [&](Node statement) {
      return statement.is("expression_statement") && any(statement.parts(), [&](Node step) {
               return (step.is("update_expression") || step.field("operator").text() == "+=") &&
                      step.parts().front().text() == name;
             });
    };
    if (!part.field("value").is(kNumbers) || !any(declaration.parent().parts(), steps_it)) continue;
    std::vector<std::string> others;
    for (const Node other : parts) {
      if (other != part) others.emplace_back(other.text());
    }
    const std::size_t place = loop.range().begin;
    const int removal = out.edit_with_own_build(
        declaration.range(), others.empty() ? "" : formatted("{} {};", type, join(others, ", ")));
    for (const std::string_view start : {part.field("value").text(), std::string_view("0")}) {
      const std::string hoisted =
          formatted("{} {} = {};{}{}", type, name, start, line_end_of(out.tree),
                    indent_of(out.tree, loop).value_or(""));
      out.propose({removal, out.edit_with_own_build({place, place}, hoisted)}, 1.5);
    }
  }
}

}  // namespace

void propose_scope_edits(Proposals& proposals) {
  for (const Gap& gap : proposals.gaps) {
    proposals.check_in();
    if (proposals.tree.is_python() && !gap.before && gap.block.parent().is(kFunctions))
      declare_global(proposals, gap);
    if (!gap.before.is("declaration local_variable_declaration lexical_declaration")) continue;
    drop_declaration(proposals, gap.before);
    hoist_counter(proposals, gap.before);
  }
}

}  // namespace gridmax::syntax
