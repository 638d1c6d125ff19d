// Brackets that were left out, so that an operator binds otherwise than it looks.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

/// `a FIRST b SECOND c`, of which the author may have meant the other grouping.
struct Misreading {
  std::string_view first;
  std::string_view second;
  double weight;
};

constexpr auto kMisreadings = std::to_array<Misreading>({{"& | ^", "== != === !==", 1.5},
                                                         {"<<", "+ -", 1},
                                                         {"&& and", "|| or", 0.7},
                                                         {"|| or", "&& and", 0.7},
                                                         {"+ -", "% / //", 0.7},
                                                         {"+ -", "*", 0.25},
                                                         {"-", "+ -", 0.25},
                                                         {"/ //", "*", 0.25}});

// It puts the brackets round the pair that the language does not take first.
void regroup(Proposals& out, Node outer) {
  const Node left = outer.field("left");
  const Node right = outer.field("right");
  const auto bracket = [&](Node from, Node to, double weight) {
    const Range whole = outer.range();
    const auto text = [&](std::size_t begin, std::size_t end) {
      return Range{begin, end}.in(out.tree.source());
    };
    out.replace(
        outer,
        formatted("{}({}){}", text(whole.begin, from.range().begin),
                  text(from.range().begin, to.range().end), text(to.range().end, whole.end)),
        weight);
  };
  for (const auto& [first, second, weight] : kMisreadings) {
    if (is_among(operator_of(outer), first) && is_among(operator_of(right), second))
      bracket(left, right.field("left"), weight);
    if (is_among(operator_of(left), first) && is_among(operator_of(outer), second))
      bracket(left.field("right"), right, weight);
  }
}

// `(char) 'a' + n` is an int, and `(double) (a / b)` has been rounded already.
void recast(Proposals& out, Node cast) {
  const Node value = cast.field("value");
  const std::string_view type = cast.field("type").text();
  const Node above = cast.parent();
  if (above.field("left") == cast && is_among(operator_of(above), "+ - * / %")) {
    const Range rest{value.range().begin, above.range().end};
    out.replace(above, formatted("({}) ({})", type, rest.in(out.tree.source())), 0.8);
  }
  const Node inner = value.is("parenthesized_expression") ? value.parts().front() : Node();
  if (is_among(operator_of(inner), "+ * /") && !is_among(type, "int char"))
    out.replace(cast, formatted("(({}) {})", type, inner.text()), 0.8);
}

// `cout << found ? best : -1` prints `found`.
void print_the_choice(Proposals& out, Node choice) {
  const Node output = choice.field("condition");
  const Node statement = choice.parent();
  if (!is_stream_output(output) || !statement.is("expression_statement")) return;
  const Range meant{output.field("right").range().begin, choice.range().end};
  out.replace(statement,
              formatted("{} << ({});", output.field("left").text(), meant.in(out.tree.source())),
              2);
}

}  // namespace

void propose_brackets(Proposals& proposals) {
  for (const Node node : proposals.nodes) {
    if (node.is("conditional_expression")) print_the_choice(proposals, node);
    if (node.is("cast_expression") && !node.has_error()) recast(proposals, node);
    if (!operator_of(node).empty() && !is_stream_output(node)) regroup(proposals, node);
  }
}

}  // namespace gridmax::syntax
