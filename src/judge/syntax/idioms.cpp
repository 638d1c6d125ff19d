// Each language's usual way out of its own traps, and of a few slips that learners share.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/idle_code.hpp"
#include "judge/syntax/proposals.hpp"
#include "judge/syntax/watch.hpp"

namespace gridmax::syntax {
namespace {

// As the first value of a loop's counter, of a `range` or of a slice.
bool starts_a_range(Node value) {
  const Node above = value.parent();
  if (above.is("slice")) return above.range().begin == value.range().begin;
  if (above.is(kArguments) && callee_of(above.parent()) == "range")
    return above.parts().size() > 1 && above.parts().front() == value;
  const Node start = value.inside("for_statement").field("init initializer");
  return start && start.range().holds(value.range()) && !above.is(kBinaries);
}

class Idioms {
 public:
  explicit Idioms(Proposals& out) : out_(out), tree_(out.tree) {}

  void propose() {
    for (const Node node : out_.nodes) {
      out_.check_in();
      if (node.is(kBinaries)) divide_otherwise(node);
      if (operator_of(node) == "-" && starts_a_range(node)) keep_from_going_negative(node);
      if (node.parent().is(kArguments)) pass_without_changing(node);
      if (is_among(operator_of(node), "== != === !==")) requote_digit(node);
      if (const Node semicolon = stray_semicolon_of(node)) drop_semicolon(semicolon);
      if (node.is("expression_statement"))
        end_line(node.parts().empty() ? Node() : node.parts()[0]);
      tree_.is_python() ? in_python(node)
      : tree_.is_java() ? in_java(node)
      : tree_.is_c()    ? in_c(node)
                        : in_javascript(node);
    }
    if (tree_.is_python()) allow_deep_recursion();
    for (const auto& [table, edits] : requoted_) {
      if (edits.size() > 1) out_.propose(edits, 0.6);
    }
  }

 private:
  void suffix(Node node, std::string_view more, double weight) {
    out_.replace(node, formatted("{}{}", node.text(), more), weight);
  }

  void add_argument(Node call, std::string_view argument, double weight) {
    const Node list = call.field("arguments");
    const std::string_view open = list.text().substr(0, list.text().size() - 1);
    if (list.is(kArguments))
      out_.replace(list, formatted("{}{}{})", open, list.parts().empty() ? "" : ", ", argument),
                   weight);
  }

  // Rounded up, towards zero or not at all; and a remainder that is never negative.
  void divide_otherwise(Node node) {
    const std::string_view sign = operator_of(node);
    const std::string left = as_operand(node.field("left"));
    const std::string right = as_operand(node.field("right"));
    if (sign == "%" && !tree_.is_python())
      out_.replace(node, formatted("({0} + {1}) % {1}", node.text(), right), 0.6);
    if (sign == (tree_.is_python() ? "//" : "/") && (tree_.is_python() || tree_.is_typed()))
      out_.replace(node, formatted("({0} + {2} - 1) {1} {2}", left, sign, right), 0.3);
    if (sign == "//") out_.replace(node, formatted("int({} / {})", left, right), 0.5);
    if (sign != "/" || tree_.is_python()) return;
    if (!tree_.is_typed()) out_.replace(node, formatted("Math.floor({})", node.text()), 0.6);
    if (tree_.is_typed() &&
        (contains(tree_.source(), "double") || contains(tree_.source(), "float")))
      out_.replace(node, formatted("(double) {} / {}", left, right), 0.6);
  }

  void drop_semicolon(Node semicolon) {
    out_.propose({out_.edit_with_own_build(semicolon.range(), "")}, 2);
  }

  // A window that looks back may begin before its list does.
  void keep_from_going_negative(Node start) {
    out_.replace(start,
                 tree_.is_c()
                     ? formatted("({0} > 0 ? {0} : 0)", start.text())
                     : formatted("{}max(0, {})", tree_.is_python() ? "" : "Math.", start.text()),
                 0.7);
  }

  // In `search(depth++)` and `search(cost += toll)`, the change outlives the call.
  void pass_without_changing(Node argument) {
    const std::string_view sign =
        argument.is(kAssignments) ? argument.field("operator").text() : "";
    if (is_among(sign, "+= -=")) {
      out_.replace(argument,
                   formatted("{} {} {}", argument.field("left").text(), sign.front(),
                             as_operand(argument.field("right"))),
                   1.5);
    } else if (argument.is("update_expression")) {
      out_.replace(argument,
                   formatted("{} {} 1", argument.parts().front().text(),
                             contains(argument.text(), "++") ? '+' : '-'),
                   1.5);
    }
  }

  // `board[y][x] == 1` where the cells are characters, or `== '1'` where they are numbers.
  void requote_digit(Node comparison) {
    const Node cell = comparison.parts().front();
    const Node digit = comparison.parts().back();
    const std::string_view text = digit.text();
    const bool is_quoted =
        text.size() == 3 && contains("'\"", text.substr(0, 1)) && is_digit(text[1]);
    const Variable* table = out_.variables.used_by(table_of(cell));
    if (table == nullptr || !(is_quoted || (text.size() == 1 && is_digit(text[0])))) return;
    const bool holds_letters = table->kind.starts_with("char") || contains(table->kind, "string");
    if (tree_.is_typed() ? holds_letters == is_quoted : !is_quoted && !cell.is(kSubscripts)) return;
    const int edit =
        out_.edit(digit.range(), is_quoted ? std::string(1, text[1]) : formatted("'{}'", text));
    out_.propose({edit}, is_quoted || tree_.is_typed() ? 0.6 : 0.2);
    requoted_[{table->name, is_quoted}].push_back(edit);
  }

  // Answers that are printed in a loop with nothing between them run together.
  void end_line(Node printing) {
    const std::string_view callee = callee_of(printing);
    if (!printing.inside(kLoops) && name_of(printing.inside(kFunctions)).text() == "main") return;
    if (contains(printing.text(), "\\n") || contains(printing.text(), "endl")) return;
    if (operator_of(printing) == "<<") suffix(printing, " << '\\n'", 0.7);
    if (callee == "print" && tree_.is_java()) out_.replace(name_of(printing), "println", 0.7);
    if (callee == "append" && tree_.is_java()) suffix(printing, ".append('\\n')", 0.5);
    const std::vector<Node> arguments = printing.field("arguments").parts();
    if (callee == "printf" && !arguments.empty() && arguments[0].is("string_literal")) {
      const std::string_view format = arguments[0].text();
      out_.replace(arguments[0], formatted("{}\\n\"", format.substr(0, format.size() - 1)), 0.7);
    }
  }

  void in_python(Node node) {
    const std::string_view callee = callee_of(node);
    const std::string_view outer = name_of(node.parent().parent()).text();
    if (is_among(callee, "input readline") && contains(tree_.source(), "readline") &&
        !is_among(node.parent().field("attribute").text(), "split strip rstrip") &&
        !is_among(outer, "int float"))
      suffix(node, ".rstrip()", 1.2);
    if (node.parent().is(kArguments) && outer == "setrecursionlimit")
      out_.replace(node, "10 ** 6", 2.5);
    if (is_among(callee, "strip rstrip") && node.field("arguments").parts().empty())
      add_argument(node, R"("\n")", 0.4);  // blanks may belong to the text
    if (callee == "input" && node.parent().is("assignment"))
      out_.replace(node, formatted("int({})", node.text()), 0.5);
    if (callee == "split" && outer != "map")
      out_.replace(node, formatted("list(map(int, {}))", node.text()), 0.6);
    if (is_among(callee, "sort sorted max min") && !contains(node.text(), "key"))
      add_argument(node, "key=int", 0.2);
    if (node.is(kSubscripts) && !node.parent().is(kSubscripts) &&
        node.inside("lambda").parent().is("keyword_argument"))
      out_.replace(node, formatted("int({})", node.text()), 0.6);  // a sort's key
    if (is_among(callee, "sort sorted") && !contains(node.text(), "reverse"))
      add_argument(node, "reverse=True", 0.4);
    if (const auto arguments = node.field("arguments").parts();
        callee == "round" && arguments.size() == 1)
      out_.replace(node, formatted("int({} + 0.5)", arguments[0].text()), 1);
    if (operator_of(node) == "*" && node.field("left").is("list")) repeat_otherwise(node);
    if (node.parent().is("assignment") && node.parent().field("right") == node) start_at_one(node);
    if (callee == "map" && node.parent().field("left").is("identifier"))
      out_.replace(node, formatted("list({})", node.text()), 1);  // it can be read only once
    if (node.is("for_statement")) count_instead(node);
    if (node.is("for_statement")) walk_a_copy(node);
    if (may_share_rows(node)) copy_list(node);
  }

  // `for i in scores` gives the items, and the body takes them for places.
  void count_instead(Node loop) {
    const Node items = loop.field("right");
    const auto is_at_item = [&](Node part) {
      return index_of(part) && index_of(part).text() == loop.field("left").text();
    };
    if (items.is("identifier") && any(loop.field("body").descendants(), is_at_item))
      out_.replace(items, formatted("range(len({}))", items.text()), 0.9);
  }

  // A loop skips the item after each that it takes out of its own list.
  void walk_a_copy(Node loop) {
    const Node items = loop.field("right");
    const auto shortens = [&](Node part) {
      return is_among(callee_of(part), "remove pop") && receiver_of(part).text() == items.text();
    };
    if (any(loop.field("body").descendants(), shortens))
      out_.replace(items, formatted("list({})", items.text()), 1.5);
  }

  // A loop counts the input's items from 1.
  void start_at_one(Node list) {
    if (!contains(tree_.source(), "range(1,")) return;
    if (list.text() == "[]") out_.replace(list, "[0]", 0.5);
    if ((callee_of(list) == "list" || list.is("list_comprehension")) &&
        contains(list.text(), "int"))
      out_.replace(list, formatted("[0] + {}", list.text()), 0.5);
  }

  void repeat_otherwise(Node product) {
    const std::vector<Node> items = product.field("left").parts();
    const Node count = product.field("right");
    const Node bare = count.is("parenthesized_expression") ? count.parts().front() : count;
    if (items.size() == 1 && contains(items[0].text(), "["))
      out_.replace(product, formatted("[{} for _ in range({})]", items[0].text(), bare.text()),
                   1.5);
    if (count.is("identifier")) out_.replace(count, formatted("({} + 1)", count.text()), 0.6);
  }

  void copy_list(Node shared) {
    const Node list = shared.is(kCalls)        ? receiver_of(shared)
                      : shared.is(kSubscripts) ? indexed_by(shared)
                                               : shared;
    const Variable* variable = out_.variables.used_by(list);
    if (variable == nullptr || variable->kind == kWhole) return;
    if (list == shared) suffix(list, "[:]", 0.8);
    out_.replace(shared, formatted("[row[:] for row in {}]", list.text()), 0.6);
  }

  void allow_deep_recursion() {
    const auto recursive_call = std::find_if(out_.nodes.begin(), out_.nodes.end(), [](Node node) {
      return node.is(kCalls) && !callee_of(node).empty() &&
             callee_of(node) == name_of(node.inside(kFunctions)).text();
    });
    if (recursive_call == out_.nodes.end() || contains(tree_.source(), "setrecursionlimit")) return;
    Node outermost = *recursive_call;
    while (outermost.parent() != tree_.root()) outermost = outermost.parent();
    const std::size_t start = outermost.range().begin;
    out_.propose(
        {out_.edit({start, start},
                   formatted("import sys; sys.setrecursionlimit(10 ** 6){}", line_end_of(tree_)))},
        1);
  }

  void in_javascript(Node node) {
    const std::string_view callee = callee_of(node);
    const std::vector<Node> arguments = node.field("arguments").parts();
    const std::string_view next =
        node.parent().is(kMembers) ? node.parent().field("property").text() : "";
    if (callee == "sort" && arguments.empty()) add_argument(node, "(a, b) => a - b", 1.5);
    if (callee == "split" && next != "map") suffix(node, ".map(Number)", 0.6);
    if (callee == "toString" && next == "split") suffix(node, ".trim()", 0.8);
    if (callee == "match") out_.replace(node, formatted("({} || [])", node.text()), 0.8);
    if (callee == "fill" && arguments.size() == 1 &&
        arguments[0].is("array new_expression call_expression"))
      out_.replace(node.field("arguments"), formatted("().map(() => {})", arguments[0].text()),
                   1.5);
  }

  void in_java(Node node) {
    const std::string_view sign = operator_of(node);
    const Node left = node.field("left");
    const Node right = node.field("right");
    if (!is_among(sign, "== !=") || left.is(kBinaries) || right.is("null_literal") ||
        !(may_be_object(left) || may_be_object(right)))
      return;
    out_.replace(node,
                 formatted("{}{}.equals({})", sign == "!=" ? "!" : "", left.text(), right.text()),
                 1.2);
  }

  [[nodiscard]] bool may_be_object(Node node) const {
    while (indexed_by(node)) node = indexed_by(node);
    const Variable* variable = out_.variables.used_by(node);
    return node.is("string_literal") ||
           is_among(callee_of(node),
                    "get getOrDefault peek poll pop substring next nextToken readLine") ||
           (variable != nullptr &&
            is_among(variable->kind.substr(0, variable->kind.find('[')), "String Integer Long"));
  }

  void in_c(Node node) {
    for (const Node declarator : unset_in(node))
      suffix(declarator, declarator.is("array_declarator") ? " = {0}" : " = 0", 0.7);
  }

  Proposals& out_;
  const Tree& tree_;
  std::map<std::pair<std::string_view, bool>, std::vector<int>> requoted_;  // by table, and by way
};

}  // namespace

void propose_idioms(Proposals& proposals) { Idioms(proposals).propose(); }

}  // namespace gridmax::syntax
