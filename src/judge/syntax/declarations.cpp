#include <charconv>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

std::string_view wider_than(std::string_view type, bool is_java) {
  if (is_among(type, "char short byte")) return "int";
  if (type == "float") return "double";
  return type != "int" ? "" : is_java ? "long" : "long long";
}

// In Java, an array's type is written twice, and a cast must suit what receives it.
bool compiles_alone(const Proposals& proposals, Node type, std::string_view wider) {
  const Node above = type.parent();
  if (!proposals.tree.is_java()) return true;
  if (above.is("cast_expression")) return wider != "int" && may_be_long(proposals, above);
  return !above.is("array_type array_creation_expression");
}

// A number that says how large an array is, or a named constant, which may.
bool sizes_an_array(Node node) {
  const Node above = node.parent();
  if (above.is("preproc_def")) return node.is("preproc_arg");
  const Node declaration = above.parent();
  const bool is_constant =
      above.is("init_declarator variable_declarator") &&
      (contains(declaration.text(), "const") || contains(declaration.text(), "final"));
  return node.is(kNumbers) && (above.is("array_declarator dimensions_expr") || is_constant);
}

// A variable that says how large a table is made: `new int[n]`, `[0] * n` or `Sets(n)`.
bool sizes_a_table(const Tree& tree, Node node) {
  const Node above = node.parent();
  if (!node.is("identifier")) return false;
  if (above.is("dimensions_expr new_declarator")) return true;
  if (operator_of(above) == "*") return above.parts().front().is("list");
  if (!above.is(kArguments) || above.parts().front() != node) return false;
  const Node maker = above.parent();
  const auto is_its_class = [&](Node one) {
    return one.is("class_definition") && one.field("name").text() == callee_of(maker);
  };
  return maker.is("object_creation_expression new_expression init_declarator") ||
         (maker.is(kCalls) && any(tree.nodes(), is_its_class));
}

// Where each of n edges may bring two new names, say.
void double_tables(Proposals& proposals) {
  std::map<std::string_view, std::vector<int>> doublings;  // by the variable
  for (const Node node : proposals.nodes) {
    const Variable* size = proposals.variables.used_by(node);
    if (size == nullptr || size->kind != kWhole || !sizes_a_table(proposals.tree, node)) continue;
    const int edit = proposals.edit(node.range(), formatted("(2 * {})", node.text()));
    proposals.propose({edit}, 0.3);
    doublings[node.text()].push_back(edit);
  }
  for (const auto& [name, edits] : doublings) proposals.propose(edits, 0.3);
}

}  // namespace

// Each of these needs a build of its own, so all of a kind are also tried at once.
void propose_declarations(Proposals& proposals) {
  const Tree& tree = proposals.tree;
  double_tables(proposals);
  if (!tree.is_typed()) return;
  std::vector<int> slack;
  std::vector<int> enlargements;
  for (const Node node : proposals.nodes) {
    const Node above = node.parent();
    if (const std::string_view wider = wider_than(node.text(), tree.is_java());
        node.is("primitive_type integral_type floating_point_type sized_type_specifier") &&
        !wider.empty() && name_of(above).text() != "main" && !above.is("sized_type_specifier") &&
        !above.parent().is("for_statement") && compiles_alone(proposals, node, wider)) {
      // A container of another type seldom fits where the first one did.
      const int edit = node.inside("template_argument_list")
                           ? proposals.edit_with_own_build(node.range(), std::string(wider))
                           : proposals.edit(node.range(), std::string(wider));
      proposals.propose({edit}, wider == "int"                                          ? 0.6
                                : above.parent().is("parameter_list formal_parameters") ? 0.1
                                                                                        : 0.4);
    }
    if (node.text() == "static" && node.is("storage_class_specifier") && node.inside(kBlocks))
      proposals.replace(node, "", 0.9);
    if (!sizes_an_array(node)) continue;
    const std::string_view digits = trimmed(node.text().substr(0, node.text().find('/')));
    const Range range{node.range().begin + node.text().find(digits),
                      node.range().begin + node.text().find(digits) + digits.size()};
    std::int64_t size = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), size).ptr !=
        digits.data() + digits.size())
      continue;
    for (const int step : {-1, 1})
      proposals.propose({proposals.edit(range, std::to_string(size + step))}, 0.5);
    constexpr int kLeastBound = 9;  // a smaller size more often counts directions or states
    if (size > 1 && size < kLeastBound && above.is("array_declarator dimensions_expr"))
      proposals.propose({proposals.edit(range, std::to_string(2 * size + 10))}, 0.3);
    if (size < kLeastBound || size > 10'000'000) continue;
    slack.push_back(proposals.edit(range, std::to_string(size + 5)));
    enlargements.push_back(proposals.edit(range, std::to_string(size * 10 + 5)));
    proposals.propose({enlargements.back()}, 0.5);
  }
  for (std::vector<int>* all : {&slack, &enlargements}) {
    if (all->size() > 1) proposals.propose(*all, 0.8);
  }
}

}  // namespace gridmax::syntax
