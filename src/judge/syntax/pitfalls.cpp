// Code that means something else in its language than it seems to.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

bool is_bare_value(Node node) {
  return node.is(kNumbers) || node.is("string string_literal char_literal character_literal");
}

std::vector<Node> links_of(Node chain, std::string_view sign) {
  if (operator_of(chain) != sign) return {chain};
  std::vector<Node> links = links_of(chain.field("left"), sign);
  links.push_back(chain.field("right"));
  return links;
}

// `digit == 3 or 6` always holds.
void compare_each(Proposals& out, Node chain) {
  const std::string_view sign = operator_of(chain);
  if (!is_among(sign, "or || and &&") || operator_of(chain.parent()) == sign) return;
  std::string start;
  std::vector<judge::Edit> edits;
  for (const Node link : links_of(chain, sign)) {
    const std::size_t begin = link.range_in(chain).begin;
    if (is_comparison(link)) {
      start = formatted("{} {} ", link.parts().front().text(), operator_of(link));
    } else if (is_bare_value(link)) {
      edits.push_back({{begin, begin}, start});
    }
  }
  out.replace(chain, judge::edited(chain.text(), edits), 2);
}

// Outside Python, `1 < x < 5` compares a truth value with 5.
void unchain(Proposals& out, Node outer) {
  const Node inner = outer.field("left");
  if (!is_among(operator_of(outer), "< <= > >= ==") || !is_comparison(inner)) return;
  out.replace(outer,
              formatted("({} && {} {} {})", inner.text(), inner.field("right").text(),
                        operator_of(outer), outer.field("right").text()),
              2);
}

// A character counts as its code.
void take_digit(Proposals& out, Node letter) {
  const Variable* text = out.variables.used_by(indexed_by(letter));
  const bool is_letter = callee_of(letter) == "charAt" ||
                         (text != nullptr && is_among(text->kind, "string std::string char[]"));
  const Node above = letter.parent();
  const bool is_added = above.field("right") == letter && above.field("operator").text() == "+=" &&
                        out.variables.is_whole(table_of(above.field("left")));
  const bool is_stored =
      above.field("value") == letter && is_among(above.parent().field("type").text(), "int long");
  if (is_letter && (is_added || is_stored || is_among(operator_of(above), "* %")))
    out.replace(letter, formatted("({} - '0')", letter.text()), 1.2);
}

// A string or a big number is never changed: the call gives a new one.
void keep_result(Proposals& out, Node call) {
  const Node receiver = receiver_of(call);
  const Variable* variable = out.variables.used_by(receiver);
  if (variable == nullptr || !call.parent().is("expression_statement")) return;
  const bool gives_a_copy =
      out.tree.is_typed() ? is_among(variable->kind, "String BigInteger BigDecimal")
                          : is_among(callee_of(call),
                                     "replace replaceAll strip rstrip trim upper lower toUpperCase "
                                     "toLowerCase concat slice filter map");
  if (gives_a_copy) out.replace(call, formatted("{} = {}", receiver.text(), call.text()), 2);
}

void take_distance(Proposals& out, Node difference) {
  const Tree& tree = out.tree;
  const auto is_own_value = [](Node side) { return side.is("identifier") || side.is(kSubscripts); };
  if (operator_of(difference) != "-" || !all(difference.parts(), is_own_value) ||
      difference.inside(kSubscripts))
    return;
  if (tree.is_c() && !contains(tree.source(), "stdlib") &&
      !contains(tree.source(), "using namespace"))
    return;
  out.replace(
      difference,
      formatted("{}abs({})", tree.is_python() || tree.is_c() ? "" : "Math.", difference.text()),
      0.45);
}

// `(low <= high) / 2` was copied from the loop's head, and `(low / high) / 2` mistyped.
void add_the_ends(Proposals& out, Node half) {
  const std::vector<Node> inner = half.field("left").parts();
  if (is_among(operator_of(half), "/ // >>") && inner.size() == 1 &&
      (is_comparison(inner.front()) || operator_of(inner.front()) == "/"))
    out.replace(inner.front().tokens_and_parts().at(1), "+", 2);
}

void in_cpp_calls(Proposals& out, Node call) {
  const std::string_view callee = callee_of(call);
  const std::vector<Node> arguments = call.field("arguments").parts();
  if (callee == "size" && operator_of(call.parent()) == "-" && call.parent().field("left") == call)
    out.replace(call, formatted("(int) {}", call.text()), 0.8);  // it has no sign
  if (arguments.size() != 3) return;
  if (callee == "accumulate" && arguments[2].text() == "0") out.replace(arguments[2], "0LL", 1.2);
  // It sets each byte, and not each number.
  if (callee == "memset" && !is_among(arguments[1].text(), "0 -1 false") &&
      out.variables.is_whole(arguments[0]) && contains(out.tree.source(), "using namespace")) {
    out.replace(call,
                formatted("fill_n(({0}*) {1}, ({2}) / sizeof({0}), {3})",
                          out.variables.used_by(arguments[0])->type, arguments[0].text(),
                          arguments[2].text(), arguments[1].text()),
                1.5);
  }
}

void in_scripts(Proposals& out, Node node) {
  if (const auto ends = node.field("arguments").parts();
      callee_of(node) == "range" && ends.size() == 2 && is_among(ends[1].text(), "-1 0 1"))
    out.replace(ends[1], formatted("{}, -1", ends[1].text()), 2);
  if (operator_of(node) == "^") out.replace(node.field("operator"), "**", 0.8);
  if (node.is(kMembers) && node.parent().is("expression_statement"))
    out.replace(node, formatted("{}()", node.text()), 2);
  if (node.is("for_in_statement")) out.replace(node.field("operator"), "of", 1.5);
}

}  // namespace

void propose_pitfall_edits(Proposals& proposals) {
  for (const Node node : proposals.nodes) {
    proposals.check_in();
    if (node.has_error()) continue;
    compare_each(proposals, node);
    unchain(proposals, node);
    take_distance(proposals, node);
    add_the_ends(proposals, node);
    if (node.is(kCalls) && proposals.tree.is_c()) in_cpp_calls(proposals, node);
    if (node.is(kCalls)) keep_result(proposals, node);
    proposals.tree.is_typed() ? take_digit(proposals, node) : in_scripts(proposals, node);
  }
}

}  // namespace gridmax::syntax
