// Real numbers that lose their fraction on the way into an int.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

// As an index, a loop's bound or a side of `%` must be.
bool must_be_whole(const Proposals& proposals, Node name) {
  const Variable* variable = proposals.variables.named(name);
  return variable != nullptr && any(proposals.nodes, [&](Node use) {
           return proposals.variables.used_by(use) == variable &&
                  (index_of(use.parent()) == use || operator_of(use.parent()) == "%" ||
                   use.parent().parent().is("for_statement"));
         });
}

// `int length = sqrt(...)`, or an int function that returns the like, and so has no `variable`.
void keep_fraction(Proposals& proposals, Node type, Node value, Node variable = {}) {
  const Node real = is_cast_to_whole(value) ? value.field("value") : value;
  if (!names_a_whole_type(type) ||
      !(is_real(proposals.variables, real) || is_among(callee_of(real), "sqrt hypot")) ||
      (variable && must_be_whole(proposals, variable)))
    return;
  std::vector<int> edits{proposals.edit(type.range(), "double")};
  if (real != value) edits.push_back(proposals.edit(value.range(), std::string(real.text())));
  proposals.propose(std::move(edits), 0.9);
}

bool is_result_of_comparator(Node value) {
  const Node function = value.inside(kFunctions);
  const bool is_result = value.parent().is("return_statement") || function.field("body") == value;
  return is_result && (function.is("lambda_expression")
                           ? function.field("parameters").parts().size() == 2
                           : is_among(name_of(function).text(), "compare compareTo"));
}

// In Java, `(int) (a - b)` calls two reals equal that differ by less than 1, and wraps a long.
void compare_without_cast(Proposals& proposals, Node cast) {
  const Node bracketed = cast.field("value");
  if (!bracketed.is("parenthesized_expression")) return;
  const Node difference = bracketed.parts().front();
  if (operator_of(difference) != "-" || !is_result_of_comparator(cast)) return;
  // A field's type is not known, and Long.compare takes no real.
  const std::string_view source = proposals.tree.source();
  const bool has_reals = contains(lower_case(source), "double") || contains(source, "float");
  proposals.replace(cast,
                    formatted("{}.compare({}, {})", has_reals ? "Double" : "Long",
                              difference.field("left").text(), difference.field("right").text()),
                    1.5);
}

}  // namespace

void propose_fraction_edits(Proposals& proposals) {
  if (!proposals.tree.is_typed()) return;
  for (const Node node : proposals.nodes) {
    proposals.check_in();
    if (proposals.tree.is_java() && is_cast_to_whole(node)) compare_without_cast(proposals, node);
    if (node.is("init_declarator variable_declarator"))
      keep_fraction(proposals, node.parent().field("type"), node.field("value"),
                    node.field("declarator name"));
    if (!returns_a_value(node)) continue;
    const Node function = node.inside(kFunctions);
    if (!is_among(name_of(function).text(), "main compare compareTo"))
      keep_fraction(proposals, function.field("type"), node.parts().front());
  }
}

}  // namespace gridmax::syntax
