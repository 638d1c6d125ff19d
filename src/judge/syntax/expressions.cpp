#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

using judge::Edit;

struct Confusion {
  std::string_view written;
  std::string_view often_meant;
  std::string_view seldom_meant{};
};

constexpr auto kOperators = std::to_array<Confusion>({{"<", "<= >", ">= != =="},
                                                      {"<=", "< >=", "> =="},
                                                      {">", ">= <", "<= != =="},
                                                      {">=", "> <=", "< =="},
                                                      {"==", "!=", "<= >= < >"},
                                                      {"!=", "==", "< >"},
                                                      {"===", "!== ==", "<= >="},
                                                      {"!==", "=== !=", "< >"},
                                                      {"+", "-", "*"},
                                                      {"-", "+"},
                                                      {"*", "+", "/ -"},
                                                      {"/", "* %"},
                                                      {"//", "%", "/ *"},
                                                      {"%", "/"},
                                                      {"&&", "||"},
                                                      {"||", "&&"},
                                                      {"and", "or"},
                                                      {"or", "and"},
                                                      {"&", "|", "&& *"},
                                                      {"|", "&", "^"},
                                                      {"^", "|", "&"},
                                                      {"=", "+=", "-="},
                                                      {"+=", "= -=", "*="},
                                                      {"-=", "+= ="},
                                                      {"*=", "+=", "="},
                                                      {"/=", "%=", "*= ="},
                                                      {"//=", "%=", "*= ="},
                                                      {"%=", "/=", "-= ="},
                                                      {"|=", "=", "&="},
                                                      {"++", "--"},
                                                      {"--", "++"},
                                                      {"in", "not_in"},
                                                      {"not in", "in"},
                                                      {"is", "=="},
                                                      {"is not", "!="}});

constexpr auto kNames = std::to_array<Confusion>({{"max", "min"},
                                                  {"min", "max"},
                                                  {"MAX", "MIN"},
                                                  {"MIN", "MAX"},
                                                  {"true", "false"},
                                                  {"false", "true"},
                                                  {"True", "False"},
                                                  {"False", "True"},
                                                  {"front", "back"},
                                                  {"back", "front"},
                                                  {"first", "second"},
                                                  {"second", "first"},
                                                  {"pop", "", "popleft shift"},
                                                  {"popleft", "pop"},
                                                  {"shift", "pop"},
                                                  {"permutations", "combinations"},
                                                  {"combinations", "permutations"},
                                                  {"floor", "ceil"},
                                                  {"ceil", "floor"},
                                                  {"all", "any"},
                                                  {"any", "all"},
                                                  {"lower_bound", "upper_bound"},
                                                  {"upper_bound", "lower_bound"},
                                                  {"bisect_left", "bisect_right"},
                                                  {"bisect_right", "bisect_left"},
                                                  {"MAX_VALUE", "MIN_VALUE"},
                                                  {"MIN_VALUE", "MAX_VALUE"},
                                                  {"INT_MAX", "INT_MIN"},
                                                  {"INT_MIN", "INT_MAX"}});

// Such as i and j, nx and ny, or min_row and max_row.
bool look_alike(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  const std::size_t start =
      std::mismatch(one.begin(), one.end(), other.begin()).first - one.begin();
  const std::size_t end =
      std::mismatch(one.rbegin(), one.rend(), other.rbegin()).first - one.rbegin();
  return one.size() == other.size() ? one.size() <= 3 || start + end + 3 >= one.size() || start >= 3
                                    : start + end >= one.size() || start >= 3 || end >= 3;
}

// Whether operands of any kind can stand beside it without brackets.
bool is_tight(Node node) {
  return node.is("identifier parenthesized_expression") || node.is(kNumbers) ||
         node.is(kSubscripts) || node.is(kCalls) || node.is(kMembers);
}

bool sets_up_streams(Node call) {
  return is_among(name_of(call).text(), "tie sync_with_stdio") &&
         call.field("arguments").parts().size() == 1;
}

bool is_member_data(Node node) { return node.is(kMembers) && !node.text().starts_with("System."); }

// Java indexes a string by a call.
Node subscript_of(Node node) {
  const std::vector<Node> arguments = node.field("arguments").parts();
  return arguments.size() == 1 && name_of(node).text() == "charAt" ? arguments[0] : index_of(node);
}

int dimensions_of(Node cell) { return indexed_by(cell) ? 1 + dimensions_of(indexed_by(cell)) : 0; }

// Of a table with rows, and with names for its indexes.
bool is_cell(Node node) {
  return dimensions_of(node) > 1 && indexed_by(node.parent()) != node &&
         index_of(node).is("identifier") && index_of(indexed_by(node)).is("identifier");
}

// One that can stand elsewhere too, and do nothing there but tell.
bool is_short_test(Node node) {
  constexpr std::size_t kMostBytes = 24;
  return is_comparison(node) && node.text().size() <= kMostBytes &&
         !node.parent().is("for_statement") && all(node.descendants(), [](Node part) {
           return part.is("identifier") || part.is(kNumbers) || part.is(kBinaries);
         });
}

constexpr std::size_t kMostCells = 24;
constexpr std::size_t kMostTests = 12;

class Expressions {
 public:
  explicit Expressions(Proposals& out) : out_(out) {
    for (const Node node : out_.nodes) {
      const bool is_data = is_member_data(node) && !node.parent().is(kCalls);
      if (is_data) members_.insert(node.field("field attribute property").text());
      if (is_bound(node) && !node.is(kNumbers) && node.text().size() <= 20)
        bounds_.emplace(node.text(), node);
      if (is_short_test(node) && tests_.size() < kMostTests) tests_.emplace(node.text(), node);
      if (is_cell(node) && cells_.size() < kMostCells) cells_.emplace(node.text(), node);
      if (node.is(kCalls)) calls_[name_of(node).text()].push_back(node);
    }
  }

  void propose() {
    for (const Node node : out_.nodes) {
      if (sets_up_streams(node.inside(kCalls))) continue;
      if (node.is(kNumbers)) vary_number(node);
      if (is_among(node.text(), "Integer.MIN_VALUE Long.MIN_VALUE INT_MIN -sys.maxsize -Infinity"))
        out_.replace(node, "0", 0.6);  // the best of nothing
      if (node.is("identifier field_identifier property_identifier true false")) vary_name(node);
      if (node.is(kBinaries) || node.is(kAssignments) || node.is("update_expression"))
        vary_operators(node);
      if (node.is(kBinaries)) vary_operands(node);
      if (node.is("not_operator unary_expression unary_operator") && node.parts().size() == 1) {
        out_.replace(node, std::string(node.parts()[0].text()), 0.6);
      }
      if (node.is(kArguments) && node.parts().size() == 1 &&
          is_among(name_of(node.parent()).text(), "max min abs sum sorted reversed set"))
        out_.replace(node.parent(), std::string(node.parts()[0].text()), 0.4);
      if (node.is(kArguments) || node.is("pattern_list expression_list tuple array_pattern"))
        exchange_neighbours(node);
      if (node.is("pattern_list tuple_pattern tuple array_pattern")) rotate(node);
      if (node.is(kTables) && !node.is("tuple")) exchange_directions(node);
      if (const Node condition = condition_of(node)) vary_condition(condition, node);
      if (node.is("expression_statement return_statement") || node.is(kBinaries) ||
          node.is(kSubscripts)) {
        exchange_throughout(node);
      }
      if (takes_offset(node)) offset(node);
      if (is_comparison(node) || node.is(kAssignments) || node.is(kArguments)) shift_indexes(node);
      if (is_bound(node)) borrow_bound(node);
      if (is_cell(node)) borrow_cell(node);
      if (node.is(kCalls)) borrow_arguments(node);
    }
    for (const auto& [length, edits] : added_zeros_) out_.propose(edits, 0.5);
    shift_ranges();
  }

 private:
  void confuse(Node node, std::string_view written, std::span<const Confusion> table,
               double weight = 1) {
    for (const auto& [word, often, seldom] : table) {
      if (word != written) continue;
      for (const auto meant : words(often))
        out_.replace(node, meant == "not_in" ? "not in" : std::string(meant), weight);
      for (const auto meant : words(seldom)) {
        const bool is_foreign =
            (out_.tree.is_typed() && is_among(meant, "popleft shift")) ||
            (out_.tree.is_java() && meant == "&&" && !any(node.parent().parts(), is_comparison));
        if (!is_foreign) out_.replace(node, std::string(meant), 0.3 * weight);
      }
    }
  }

  // As `lower_bound(...) - list.begin()` is. Neither side is a number.
  [[nodiscard]] bool is_a_distance(Node node) const {
    return out_.tree.is_c() && operator_of(node) == "-" &&
           is_address(out_.variables, node.parts().back());
  }

  void vary_operators(Node node) {
    if (joins_text(node) || is_a_distance(node)) return;
    if (out_.tree.is_java() && node.parts().back().is("null_literal true false") &&
        is_comparison(node))
      return out_.replace(node.field("operator"), operator_of(node) == "==" ? "!=" : "==", 1);
    if (node.field("operator").text() == "+=" && joins_text(node.field("right")))
      return out_.replace(node.field("operator"), "=", 1);
    if (out_.tree.is_c() && is_address(out_.variables, node))
      return out_.replace(node.field("operator"), operator_of(node) == "+" ? "-" : "+", 1);
    if (out_.tree.is_c() && operator_of(node) == "/" && is_real(out_.variables, node))
      return out_.replace(node.field("operator"), "*", 1);
    const bool is_statement = node.parent().is("expression_statement");
    // In "depth == 3", the number is likelier to be wrong than the sign.
    const bool tests_a_number =
        is_among(operator_of(node), "== ===") && node.parts().back().is(kNumbers);
    for (const Node token : node.tokens_and_parts()) {
      if (token.is_named()) continue;
      const Node value = node.field("right");
      if (token.is("=") && joins_text(value) && !sets_unset(node) && value.is(kBinaries))
        out_.replace(token, "+=", 1);
      if (token.is("=") && !may_be_number(value)) continue;
      if (!token.is("=") || !sets_unset(node))
        confuse(token, token.type(), kOperators, tests_a_number ? 0.7 : 1);
      if (token.is("== ===") && is_statement) out_.replace(token, "=", 2);
      if (token.is("=") && !is_statement && !node.parent().is("for_statement"))
        out_.replace(token, "==", 2);
      if (token.is("/ %") && out_.tree.is_python()) out_.replace(token, "//", 1);
    }
  }

  // Java would refuse the program if that assignment were changed, and not at its line.
  [[nodiscard]] bool sets_unset(Node assignment) const {
    const Variable* target = out_.variables.used_by(assignment.field("left"));
    return assignment.is(kAssignments) && target != nullptr && target->starts_unset;
  }

  [[nodiscard]] bool may_be_number(Node node) const {
    const int indexes = dimensions_of(node);
    if (const Variable* variable = out_.variables.used_by(table_of(node))) {
      const bool is_row = indexes == 1 && variable->kind.starts_with("vector<vector<");
      const bool is_container = indexes > 0 && contains(variable->kind, "<") && !is_row;
      return is_container || (variable->kind.starts_with(kWhole) &&
                              variable->kind.size() == kWhole.size() + 2 * indexes);
    }
    if (node.is(kCalls))
      return is_among(name_of(node).text(),
                      "max min abs len size length sum count getOrDefault indexOf index") ||
             is_own(node);
    return node.is(kNumbers) || is_member_data(node) ||
           (is_among(operator_of(node), "+ - * / // %") && !joins_text(node));
  }

  [[nodiscard]] bool is_own(Node call) const {
    const Node function = out_.tree.called_by(call);
    return function &&
           (!out_.tree.is_typed() || is_among(function.field("type").text(), "int long ll"));
  }

  [[nodiscard]] bool has_room_for(const Variable& variable, Node node) const {
    if (variable.is_macro && variable.type == "double")  // as 1e9 is, which cannot be an index
      return !node.inside(kSubscripts) &&
             (is_comparison(node.parent()) || !node.parent().is(kBinaries));
    return !variable.type.starts_with("long") || may_be_long(out_, node);
  }

  void vary_operands(Node node) {
    const std::vector<Node> sides = node.parts();
    const std::string_view sign = operator_of(node);
    if (sign == "<<" && sides.front().text() == "1" && out_.tree.is_typed() &&
        may_be_long(out_, node))
      out_.replace(sides.front(), out_.tree.is_java() ? "1L" : "1LL", 1);
    if (sides.size() != 2 || is_among(sign, "<< >> in is") || is_comparison(node) ||
        is_a_distance(node))
      return;
    const bool is_logical = is_among(sign, "&& || and or");
    out_.replace(node, std::string(sides[0].text()),
                 is_logical || sides[1].is(kNumbers) ? 1.1 : 0.4);
    if (out_.tree.is_c() && is_address(out_.variables, node)) return;
    out_.replace(node, std::string(sides[1].text()), is_logical ? 0.9 : 0.3);
    if (is_among(sign, "- / // %") && is_tight(sides[0]) && is_tight(sides[1]))
      exchange(sides[0], sides[1], 0.4);
    if (sign == "*" && out_.tree.is_typed() && may_be_long(out_, node)) {
      out_.replace(node, formatted("1{} * {}", out_.tree.is_java() ? "L" : "LL", node.text()), 0.3);
    }
  }

  void vary_number(Node number) {
    const bool is_negated = number.parent().is("unary_expression unary_operator") &&
                            number.parent().text().starts_with('-');
    const Node node = is_negated ? number.parent() : number;
    const std::string text = replaced(replaced(std::string(node.text()), "_", ""), "'", "");
    std::int64_t value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ptr !=
        text.data() + text.size())
      return;
    if (std::abs(value) > 1'000'000'000) return;
    const bool is_term = is_among(operator_of(node.parent()), "+ -");
    const bool is_in_table = node.parent().is(kTables);
    const auto make = [&](std::int64_t other, double weight) {
      if (other > 0 || !is_term)
        out_.replace(node, std::to_string(other), is_in_table ? 0.7 * weight : weight);
    };
    for (const int step : {-1, 1}) make(value + step, 0.9);
    for (const int step : {-2, 2}) make(value + step, 0.25);
    make(-value, is_in_table ? 0.9 : 0.2);
    for (const int plain : {0, 1}) make(plain, 0.35);
    vary_zeros(node, value);
    if (value >= 10) make(std::min<std::int64_t>(value * 1000, 1'000'000'000), 0.3);
    // Where a search for the most or the least starts.
    if ((node.parent().field("value right") == node && !node.parent().is(kBinaries)) ||
        node.parent().is("expression_list"))
      make(value > 0 ? 2'000'000'000 : -2'000'000'000, 0.3);
    if (is_in_table) return;
    for (const Variable* variable : out_.variables.visible_at(node.range().begin)) {
      if (variable->kind == kWhole && !is_term && has_room_for(*variable, node))
        out_.replace(node, std::string(variable->name), value > 1 ? 0.12 : 0.05);
    }
  }

  // 1001 for 10001, or the other way.
  void vary_zeros(Node number, std::int64_t value) {
    const std::string digits = std::to_string(value);
    const std::size_t zero = digits.find("00");
    if (contains(digits, "000"))
      out_.replace(number, std::string(digits).erase(digits.find("000"), 1), 0.4);
    if (zero == std::string::npos || std::abs(value) >= 200'000'000) return;
    const int edit = out_.edit(number.range(), std::string(digits).insert(zero, "0"));
    out_.propose({edit}, 0.5);
    added_zeros_[digits.size()].push_back(edit);
  }

  // A cell of the place that it goes to, for that of the place that it comes from.
  void borrow_cell(Node cell) {
    const std::string_view table = table_of(cell).text();
    for (const auto& [text, other] : cells_) {
      const std::string_view its_table = table_of(other).text();
      if (dimensions_of(other) == dimensions_of(cell) &&
          out_.variables.are_visible(other, cell.range().begin))
        out_.replace(cell, formatted("{}{}", table, text.substr(its_table.size())),
                     its_table == table ? 0.3 : 0.2);
    }
  }

  // One of several like calls has what was meant for another.
  void borrow_arguments(Node call) {
    constexpr std::size_t kMostCalls = 12;
    const std::vector<Node>& others = calls_[name_of(call).text()];
    const std::vector<Node> own = call.field("arguments").parts();
    if (others.size() > kMostCalls || !out_.tree.called_by(call)) return;
    for (const Node other : others) {
      const std::vector<Node> its = other.field("arguments").parts();
      for (std::size_t at = 0; its.size() == own.size() && at < own.size(); ++at) {
        // Only for a number, so that no file's name can be made.
        if (may_be_number(own[at]) && its[at].is(kBinaries) && !makes_a_call(its[at]) &&
            out_.variables.are_visible(its[at], call.range().begin))
          out_.replace(own[at], std::string(its[at].text()), 0.4);
      }
    }
  }

  // A script finds that a name is not defined only when it gets there.
  void respell(Node name) {
    const Node above = name.parent();
    if (out_.variables.named(name) != nullptr || above.is(kCalls) || above.is(kFunctions) ||
        above.is("keyword_argument") || is_among(name.text(), "int str sys Math"))
      return;
    for (const Variable* other : out_.variables.visible_at(name.range().begin)) {
      const bool is_but_for_capitals = lower_case(other->name) == lower_case(name.text());
      if (is_but_for_capitals || look_alike(name.text(), other->name))
        out_.replace(name, std::string(other->name), is_but_for_capitals ? 2 : 0.5);
    }
  }

  [[nodiscard]] bool is_swapped(Node value) const {
    const Node arguments = value.parent();
    return out_.tree.is_c() && callee_of(arguments.parent()) == "swap" &&
           arguments.parts().size() == 2;
  }

  void vary_name(Node node) {
    const Variable* used = out_.variables.used_by(node);
    if (used == nullptr) {
      if (node.parent().is("while_statement") || node.parent().parent().is("while_statement"))
        return;
      const bool is_member =
          node.parent().is(kMembers) && node.parent().field("field attribute property") == node;
      if (is_member || node.is("true false") || node.parent().is(kCalls) ||
          !node.parent().is(kFunctions)) {
        if (!node.parent().is("function_declarator preproc_def"))
          confuse(node, node.text(), kNames);
      }
      if (!is_member && !out_.tree.is_typed()) respell(node);
      if (!is_member || !members_.contains(node.text())) return;
      // In "one.x == other.y", the two sides were likely meant to match.
      const Node pair = node.parent().parent();
      for (const std::string_view other : members_) {
        const bool is_opposite = pair.is(kBinaries) && any(pair.parts(), [&](Node side) {
                                   return side.field("field attribute property").text() == other;
                                 });
        if (look_alike(node.text(), other))
          out_.replace(node, std::string(other), is_opposite ? 1.3 : 0.5);
      }
      return;
    }
    if (node.parent().field("left") == node && sets_unset(node.parent())) return;
    const Node above = node.parent();
    const bool is_changed = above.is("update_expression pointer_expression pattern_list") ||
                            is_swapped(node) ||
                            (above.is(kAssignments) && above.field("left") == node);
    const bool is_read_into = is_among(operator_of(above), ">>");
    for (const Variable* other : out_.variables.visible_at(node.range().begin)) {
      if (other->kind != used->kind || (other->type != used->type && !has_room_for(*other, node)) ||
          (other->is_constant && (is_changed || is_read_into)))
        continue;
      const double likeness = look_alike(used->name, other->name) ? 0.5 : 0.15;
      out_.replace(node, std::string(other->name),
                   likeness * (other->is_local == used->is_local ? 1 : 0.5));
    }
    if (used->kind != kWhole || is_changed || is_read_into) return;
    for (const char* plain : {"0", "1"}) out_.replace(node, plain, 0.1);
  }

  // Where "+ 1" can follow with no brackets, and would mean something.
  [[nodiscard]] bool takes_offset(Node node) const {
    const Node above = node.parent();
    const bool is_value =
        (above.is(kAssignments) || above.is("init_declarator variable_declarator")) &&
        above.field("right value") == node;
    const bool is_place = is_value || is_comparison(above) ||
                          (above.is(kArguments) && !is_swapped(node)) ||
                          above.is(
                              "return_statement subscript_argument_list dimensions_expr slice "
                              "parenthesized_expression") ||
                          index_of(above) == node || above.is("tuple");
    if (!is_place || node.is(kNumbers) || !may_be_number(node)) return false;
    return !is_among(operator_of(node), "+ -") || !node.parts().back().is(kNumbers);
  }

  // Where a loop starts or ends, or what an index is held to: "0", "2 * n", "len(board)".
  [[nodiscard]] bool is_bound(Node node) const {
    const Node above = node.parent();
    const bool is_start =
        above.field("value") == node && above.parent().parent().is("for_statement");
    const bool is_in_range = above.is(kArguments) && name_of(above.parent()).text() == "range";
    const bool is_limit = is_among(operator_of(above), "< <= > >=") &&
                          (above.parts().back() == node || node.is(kNumbers));
    return node.is_named() && (is_start || is_in_range || is_limit) && !node.is(kSubscripts) &&
           may_be_number(node) &&
           (!node.is(kCalls) || is_among(name_of(node).text(), "len size length"));
  }

  void borrow_bound(Node node) {
    for (const auto& [text, other] : bounds_) {
      if (!out_.variables.are_visible(other, node.range().begin)) continue;
      if (!other.is("identifier")) out_.replace(node, std::string(text), 0.25);
      if (operator_of(node) != "+" || other.is(kBinaries)) continue;
      // A window that looks ahead may end after its list does.
      const std::string least = extreme_of(out_.tree, "min", node.text(), text);
      out_.replace(node, out_.tree.is_c() ? '(' + least + ')' : least, 0.3);
    }
  }

  void offset(Node node) {
    for (const char* step : {" + 1", " - 1"}) {
      out_.replace(node, std::string(node.text()) + step, node.is(kSubscripts) ? 0.15 : 0.45);
    }
  }

  // Counters that start at 1, into lists that start at 0: "a[i] == b[j]".
  void shift_indexes(Node node) {
    const Node scope = node.is(kAssignments) ? node.field("right") : node;
    for (const char* step : {" - 1", " + 1"}) {
      std::vector<Edit> shifts;
      for (const Node part : scope.descendants()) {
        const Node index = subscript_of(part);
        const std::size_t end = index.range_in(scope).end;
        if (index.is("identifier")) shifts.push_back({{end, end}, step});
      }
      if (shifts.size() > 1 && shifts.size() <= 4)
        out_.replace(scope, judge::edited(scope.text(), shifts), 0.45);
    }
  }

  // The input counts from 0 and the functions from 1, or the other way: `update(l, r)`, `sum(l,
  // r)`.
  void shift_ranges() {
    std::map<std::string, std::vector<int>> shifts;  // by the new text
    for (const Node call : out_.nodes) {
      const Node function = call.is(kCalls) ? out_.tree.called_by(call) : Node();
      if (!function || call.inside(kFunctions) == function || !call.inside(kLoops)) continue;
      const std::vector<Node> ends = call.field("arguments").parts();
      for (std::size_t at = 0; at + 1 < ends.size(); ++at) {
        if (!all(std::span(ends).subspan(at, 2),
                 [&](Node end) { return end.is("identifier") && may_be_number(end); }) ||
            (at > 0 && ends[at - 1].text() == ends[at + 1].text()))  // the edits would overlap
          continue;
        for (const char sign : {'+', '-'}) {
          const std::string text =
              formatted("{0} {2} 1, {1} {2} 1", ends[at].text(), ends[at + 1].text(), sign);
          shifts[text].push_back(
              out_.edit({ends[at].range().begin, ends[at + 1].range().end}, text));
        }
      }
    }
    for (const auto& [text, edits] : shifts) out_.propose(edits, 0.5);
  }

  void exchange(Node one, Node other, double weight) {
    if (one.text() != other.text()) out_.propose({out_.exchange(one, other)}, weight);
  }

  void exchange_neighbours(Node list) {
    const std::vector<Node> items = list.parts();
    if (list.is(kArguments) && is_among(name_of(list.parent()).text(), "max min swap")) return;
    for (std::size_t at = 0; at + 1 < items.size(); ++at) {
      const bool are_numbers = may_be_number(items[at]) && may_be_number(items[at + 1]) &&
                               !(out_.tree.is_c() && is_address(out_.variables, items[at]));
      const bool are_addresses =
          items[at].is("pointer_expression") && items[at + 1].is("pointer_expression");
      if (are_numbers || are_addresses || !list.is(kArguments))
        exchange(items[at], items[at + 1], 0.5);
    }
  }

  // An edge is stored as `(a, b, cost)`, and taken for `(cost, a, b)`.
  void rotate(Node list) {
    const std::vector<Node> items = list.parts();
    if (items.size() != 3) return;
    for (const std::size_t turn : {1, 2}) {
      std::vector<Edit> moves;
      for (std::size_t at = 0; at < items.size(); ++at)
        moves.push_back({items[at].range_in(list), std::string(items[(at + turn) % 3].text())});
      out_.replace(list, judge::edited(list.text(), moves), 0.5);
    }
  }

  // Two steps of a table such as {1, -1, 0, 0}. Each is a site of its own, and so an edit.
  void exchange_directions(Node table) {
    const std::vector<Node> steps = table.parts();
    const auto is_step = [](Node one) { return is_among(one.text(), "-2 -1 0 1 2"); };
    if (steps.size() < 4 || steps.size() > 8 || !std::all_of(steps.begin(), steps.end(), is_step))
      return;
    for (auto one = steps.begin(); one != steps.end(); ++one) {
      for (auto other = one + 1; other != steps.end(); ++other) {
        if (one->text() == other->text()) continue;
        out_.propose({out_.edit(one->range(), std::string(other->text())),
                      out_.edit(other->range(), std::string(one->text()))},
                     0.6);
      }
    }
  }

  // Rows for columns: each pair of indexes, or two variables wherever they stand in `node`.
  void exchange_throughout(Node node) {
    constexpr std::size_t kMostBytes = 400;
    if (node.text().size() > kMostBytes) return;
    std::vector<Edit> transposed;
    std::map<const Variable*, std::vector<Range>> uses;
    for (const Node part : node.descendants()) {
      if (const Variable* variable = out_.variables.used_by(part))
        uses[variable].push_back(part.range_in(node));
      const Node first = index_of(indexed_by(part));
      if (!first || index_of(indexed_by(indexed_by(part)))) continue;
      if (!transposed.empty() && transposed.back().range.end > part.range_in(node).begin) continue;
      transposed.push_back({first.range_in(node), std::string(index_of(part).text())});
      transposed.push_back({index_of(part).range_in(node), std::string(first.text())});
    }
    out_.replace(node, judge::edited(node.text(), transposed), 0.7);
    if (node.is(kBinaries) && node.parent().is(kBinaries) && !is_comparison(node)) return;
    for (const auto& [one, places] : uses) {
      for (const auto& [other, other_places] : uses) {
        if (one == other || one->kind != other->kind || !look_alike(one->name, other->name))
          continue;
        std::vector<Edit> renamed;
        for (const Range place : places) renamed.push_back({place, std::string(other->name)});
        for (const Range place : other_places) renamed.push_back({place, std::string(one->name)});
        if (!sets_unset(node.parts().front()))
          out_.replace(node, judge::edited(node.text(), renamed), 0.3);
      }
    }
  }

  // A case that the source knows of elsewhere is forgotten here.
  void borrow_test(Node condition) {
    const bool has_or = is_among(operator_of(condition), "or ||");
    const std::string own(condition.text());
    for (const auto& [text, other] : tests_) {
      if (contains(own, text) || !out_.variables.are_visible(other, condition.range().begin))
        continue;
      out_.replace(condition, std::string(text), 0.2);
      out_.replace(condition, formatted("{} {} {}", text, out_.tree.or_sign(), own), 0.15);
      if (!has_or)
        out_.replace(condition, formatted("{} {} {}", text, out_.tree.and_sign(), own), 0.15);
    }
  }

  void vary_condition(Node condition, Node statement) {
    if (condition.is("true empty_statement declaration condition_clause") ||
        condition.text() == "1")
      return;
    const bool is_python = out_.tree.is_python();
    if (!condition.is("not_operator unary_expression") && !is_comparison(condition)) {
      out_.replace(condition,
                   formatted("{}{}", is_python ? "not " : "!",
                             is_tight(condition) ? std::string(condition.text())
                                                 : formatted("({})", condition.text())),
                   0.5);
    }
    if (statement.is(kLoops)) return;
    borrow_test(condition);
    const bool is_plain_c = out_.tree.is_c() && !contains(out_.tree.source(), "true");
    out_.replace(condition, is_python ? "True" : is_plain_c ? "1" : "true", 0.55);
    out_.replace(condition, is_python ? "False" : is_plain_c ? "0" : "false", 0.35);
  }

  Proposals& out_;
  std::map<std::string_view, Node> bounds_;
  std::map<std::string_view, Node> cells_;
  std::map<std::string_view, Node> tests_;
  std::map<std::string_view, std::vector<Node>> calls_;  // by the function's name
  std::map<std::size_t, std::vector<int>> added_zeros_;  // by the length of the number
  std::set<std::string_view> members_;  // the names after a dot that are not called
};

}  // namespace

void propose_expressions(Proposals& proposals) { Expressions(proposals).propose(); }

}  // namespace gridmax::syntax
