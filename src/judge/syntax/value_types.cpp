#include "judge/syntax/value_types.hpp"

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

bool is_passed_as_long(const Tree& tree, Node argument) {
  const std::string_view callee = name_of(argument.parent().parent()).text();
  if (is_among(callee, "print println printf format append valueOf max min abs sqrt pow"))
    return true;
  const std::vector<Node> arguments = argument.parent().parts();
  const std::size_t place =
      std::find(arguments.begin(), arguments.end(), argument) - arguments.begin();
  const std::vector<Node> parameters =
      parameters_of(tree.called_by(argument.parent().parent())).parts();
  return place < parameters.size() && parameters[place].field("type").text() == "long";
}

// Empty where any number will do, as after `+=`, which narrows by itself.
std::string_view type_that_receives(const Variables& variables, Node value) {
  const Node holder = value.parent();
  if (holder.is("return_statement")) return holder.inside(kFunctions).field("type").text();
  if (holder.is(kSubscripts) || holder.is(kTables) || holder.is("dimensions_expr")) return "int";
  if (holder.field("right value") != value || holder.field("operator").text().size() > 1 ||
      holder.is(kBinaries))
    return "";
  Node target = holder.field("left name");
  while (indexed_by(target)) target = indexed_by(target);
  const Variable* variable = variables.named(target);
  return variable == nullptr ? "" : variable->type;
}

}  // namespace

bool may_name_a_number(std::string_view type) {
  return type.find_first_of("<[") == std::string_view::npos &&
         !is_among(type, "void bool boolean string std::string String StringBuilder StringBuffer");
}

bool names_a_whole_type(Node type) {
  return is_among(replaced(std::string(type.text()), " ", ""), "int long longlong ll");
}

bool is_cast_to_whole(Node node) {
  return node.is("cast_expression") && names_a_whole_type(node.field("type"));
}

bool is_comparison(Node node) { return is_among(operator_of(node), "< <= > >= == != === !=="); }

bool is_printed(Node value) {
  const Node above = value.parent();
  if (above.is(kArguments))
    return is_among(callee_of(above.parent()), "print println printf log append valueOf");
  if (above.is("return_statement")) return name_of(above.inside(kFunctions)).text() == "solution";
  return is_stream_output(above) && above.field("right") == value &&
         !value.text().ends_with("endl");
}

bool joins_text(Node node) {
  return node.is("string string_literal template_string") ||
         (operator_of(node) == "+" && any(node.parts(), joins_text));
}

bool is_real(const Variables& variables, Node node) {
  const Variable* variable = variables.used_by(table_of(node));
  const std::string_view type =
      variable != nullptr ? variable->type : node.field("type function").text();
  if (contains(type, "double") || contains(type, "float")) return true;
  return (node.is(kBinaries) || node.is("parenthesized_expression")) &&
         any(node.parts(), [&](Node part) { return is_real(variables, part); });
}

bool is_address(const Variables& variables, Node node) {
  const Variable* variable = variables.used_by(node);
  return (variable != nullptr && variable->kind.ends_with("[]")) ||
         is_among(callee_of(node), "begin end") ||
         (is_among(operator_of(node), "+ -") && is_address(variables, node.parts().front()) &&
          !is_address(variables, node.parts().back()));
}

bool may_be_long(const Proposals& proposals, Node node) {
  if (!proposals.tree.is_java()) return true;
  Node whole = node;
  while (whole.parent().is("parenthesized_expression ternary_expression") ||
         (whole.parent().is(kBinaries) && !is_comparison(whole.parent())))
    whole = whole.parent();
  if (joins_text(whole)) return true;
  return whole.parent().is(kArguments)
             ? is_passed_as_long(proposals.tree, whole)
             : !type_that_receives(proposals.variables, whole).starts_with("int");
}

}  // namespace gridmax::syntax
