// Slips with sorts, heaps and dictionaries, and with what is copied and what is shared.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

// The other half of a pair: `a[1]` for `a[0]`, or `a.second` for `a.first`. Empty if there is none.
std::string other_half(Node half) {
  const std::string_view text = half.text();
  for (const auto& [one, other] : {std::pair<std::string_view, std::string_view>("[0]", "[1]"),
                                   {"[1]", "[0]"},
                                   {".first", ".second"},
                                   {".second", ".first"}}) {
    if (text.ends_with(one))
      return formatted("{}{}", text.substr(0, text.size() - one.size()), other);
  }
  return "";
}

// What a comparator gives: one difference or comparison, of its two parameters.
bool orders_two(Node result) {
  const Node function = result.inside(kFunctions);
  const bool is_result =
      function.field("body") == result ||
      (result.parent().is("return_statement") && function.field("body").parts().size() == 1);
  return is_result && is_among(operator_of(result), "- < >") &&
         parameters_of(function).parts().size() == 2;
}

void mend_comparator(Proposals& out, Node result) {
  const Node left = result.field("left");
  const Node right = result.field("right");
  const std::string_view sign = operator_of(result);
  if (sign != "-" && !out.tree.is_typed()) {  // JavaScript's sort wants a number
    const auto [high, low] = sign == ">" ? std::pair(left, right) : std::pair(right, left);
    out.replace(result, formatted("{} - {}", high.text(), as_operand(low)), 2);
  }
  if (other_half(left).empty() || other_half(right).empty()) return;
  out.replace(result,
              formatted("{} != {} ? {} : {} {} {}", left.text(), right.text(), result.text(),
                        other_half(left), sign, other_half(right)),
              1);
}

// Items with equal keys stay in the order of the input.
void break_ties(Proposals& out, Node key) {
  const Node body = key.field("body");
  if (key.text() == "len") out.replace(key, "lambda item: (len(item), item)", 1.2);
  if (key.is("lambda") && !body.is("tuple"))
    out.replace(body, formatted("({}, {})", body.text(), key.field("parameters").text()), 1.2);
}

// A stack gives back last what it was given first.
void stack_the_other_way(Proposals& out, Node call) {
  const std::string_view stack = receiver_of(call).text();
  const Node items = callee_of(call) == "extend" ? call.field("arguments").parts().front()
                                                 : call.inside(kLoops).field("right");
  if (items && contains(out.tree.source(), formatted("{}.pop()", stack)))
    out.replace(items, formatted("reversed({})", items.text()), 0.6);
}

void in_python(Proposals& out, Node node) {
  const std::string_view callee = callee_of(node);
  const std::vector<Node> arguments = node.field("arguments").parts();
  if (node.is("keyword_argument") && node.field("name").text() == "key")
    break_ties(out, node.field("value"));
  if (callee == "sorted" && node.field("arguments").is(kArguments) && !arguments.empty() &&
      callee_of(arguments[0]) != "set")
    out.replace(arguments[0], formatted("set({})", arguments[0].text()), 0.5);
  if (callee == "list" && arguments.size() == 1 && callee_of(arguments[0]) == "set")
    out.replace(name_of(node), "sorted", 1.2);
  if (is_among(callee, "append extend") && arguments.size() == 1) stack_the_other_way(out, node);
  // A heap of the largest holds them negated.
  if (callee == "heappop" && !node.parent().is("expression_statement unary_operator") &&
      (contains(out.tree.source(), ", -") || contains(out.tree.source(), ",-")))
    out.replace(node, formatted("-{}", node.text()), 1.2);
}

// A key's first count has nothing to add to.
void start_count(Proposals& out, Node addition) {
  const Node cell = addition.field("left");
  const std::string_view table = indexed_by(cell).text();
  const auto starts_as = [&](std::string_view empty) {
    return contains(out.tree.source(), formatted("{} = {}", table, empty)) ||
           contains(out.tree.source(), formatted("{}={}", table, empty));
  };
  if (addition.field("operator").text() != "+=" || table.empty() ||
      !(starts_as("{}") || starts_as("dict()")))
    return;
  const std::string old = out.tree.is_python()
                              ? formatted("{}.get({}, 0)", table, index_of(cell).text())
                              : formatted("({} || 0)", cell.text());
  out.replace(addition,
              formatted("{} = {} + {}", cell.text(), old, as_operand(addition.field("right"))), 1);
}

// Pairs are stored as `(cost, place)`, and taken apart the other way round in two places.
void unpack_otherwise(Proposals& out) {
  constexpr std::size_t kMostPairs = 6;
  std::vector<int> edits;
  for (const Node pair : out.nodes) {
    if (!pair.is("pattern_list array_pattern") || pair.parts().size() != 2) continue;
    const Node one = pair.parts().front();
    const Node other = pair.parts().back();
    if (one.is("identifier") && other.is("identifier") &&
        !contains(pair.parent().field("right value").text(), "split"))
      edits.push_back(out.exchange(one, other));
  }
  for (std::size_t one = 0; edits.size() <= kMostPairs && one < edits.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) out.propose({edits[one], edits[other]}, 0.4);
  }
}

bool changes(Node code, std::string_view name) {
  return any(code.descendants(), [&](Node part) {
    const bool is_set = part.is(kAssignments) || part.is("update_expression");
    const bool is_reordered =
        is_among(callee_of(part), "sort reverse") && contains(part.text(), formatted("({}.", name));
    return is_reordered || (is_set && table_of(part.field("left argument")).text() == name) ||
           table_of(filled_by(part)).text() == name;
  });
}

// A loop or a function changes only its own copy.
void take_by_reference(Proposals& out, Node holder) {
  const Node name = holder.field("declarator");
  const Node function = holder.inside(kFunctions);
  const bool is_parameter = holder.is("parameter_declaration") &&
                            function.field("type").text() == "void" &&
                            contains(holder.field("type").text(), "vector");
  if (name.is("identifier") && (is_parameter || holder.is("for_range_loop")) &&
      changes((is_parameter ? function : holder).field("body"), name.text()))
    out.replace(holder.field("type"), formatted("{}&", holder.field("type").text()), 1);
}

void in_cpp(Proposals& out, Node node) {
  take_by_reference(out, node);
  const std::vector<Node> arguments = node.field("arguments").parts();
  if (callee_of(node) == "unique" && node.parent().is("expression_statement") &&
      arguments.size() == 2 && callee_of(arguments[1]) == "end") {
    out.replace(node,
                formatted("{}.erase({}, {})", receiver_of(arguments[1]).text(), node.text(),
                          arguments[1].text()),
                2);
  }
  if (node.is("template_type") && node.field("name").text() == "priority_queue" &&
      arguments.size() == 1) {
    out.replace(node.field("arguments"),
                formatted("<{0}, std::vector<{0}>, std::greater<{0}>>", arguments[0].text()), 0.45);
  }
}

void in_java(Proposals& out, Node node) {
  if (node.field("type").text().starts_with("PriorityQueue") &&
      node.field("arguments").text() == "()")
    out.replace(node.field("arguments"), "(java.util.Collections.reverseOrder())", 0.6);
  // A second name for an array is no copy of it.
  const Variable* array = out.variables.used_by(node);
  if (array != nullptr && array->kind.ends_with("[]") &&
      node.parent().field("value right") == node &&
      !node.parent().is("enhanced_for_statement binary_expression"))
    out.replace(node, formatted("{}.clone()", node.text()), 1.2);
}

}  // namespace

void propose_container_edits(Proposals& proposals) {
  const Tree& tree = proposals.tree;
  unpack_otherwise(proposals);
  for (const Node node : proposals.nodes) {
    proposals.check_in();
    if (node.has_error()) continue;
    if (!tree.is_python() && orders_two(node)) mend_comparator(proposals, node);
    if (!tree.is_typed() && node.is(kAssignments)) start_count(proposals, node);
    if (tree.is_python()) in_python(proposals, node);
    if (tree.is_c()) in_cpp(proposals, node);
    if (tree.is_java()) in_java(proposals, node);
  }
}

}  // namespace gridmax::syntax
