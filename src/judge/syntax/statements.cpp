#include <algorithm>
#include <optional>
#include <utility>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

constexpr std::string_view kClassBodies = "class_body field_declaration_list";

Node expression_of(Node statement) {
  return statement.is("expression_statement") && statement.parts().size() == 1
             ? statement.parts()[0]
             : Node();
}

bool prints(Node statement) {
  const Node expression = expression_of(statement);
  if (expression.is(kCalls))
    return is_among(name_of(expression).text(),
                    "print println printf puts putchar log write pprint");
  return expression.text().starts_with("cout") || expression.text().starts_with("std::cout");
}

// It puts a file in the place of standard input or output.
bool redirects(Node statement) {
  const Node expression = expression_of(statement);
  if (expression.is(kCalls)) return is_among(name_of(expression).text(), "freopen setIn setOut");
  return is_among(expression.field("left").text(), "sys.stdin sys.stdout stdin");
}

bool only_prints(Node statement) {
  if (statement.is(kLoops))
    return !statement.is("while_statement do_statement") && only_prints(statement.field("body"));
  return statement.is(kBlocks) ? !statement.parts().empty() && all(statement.parts(), only_prints)
                               : prints(statement);
}

class Statements {
 public:
  explicit Statements(Proposals& out) : out_(out), tree_(out.tree) {}

  void propose() {
    for (const Node node : out_.nodes) {
      out_.check_in();
      if (node.has_error()) continue;
      if (node.is("expression_statement") && !node.parent().is("for_statement translation_unit") &&
          expression_of(node)) {
        vary(node);
        repeat(node);
        add_way_back(node);
        exchange_values(node);
      }
      if (node.is("break_statement continue_statement") ||
          (node.is("return_statement") && node.parts().empty()))
        vary_jump(node);
      if (node.is("return_statement") && !tree_.is_typed()) go_on_after(node);
      if (node.is(kLoops) && only_prints(node)) out_.propose({deletion(node)}, 1.6);
      if (node.is(kLoops)) give_up_at_skips(node);
      if (node.is("elif_clause")) out_.replace(node.tokens_and_parts().front(), "if", 0.6);
      if (node.is("if_statement")) vary_branch(node);
      if (node.is(kFunctions)) call_if_unused(node);
      if (node.is(kCalls)) call_itself(node);
    }
    for (const Gap& gap : out_.gaps) {
      add_jumps(gap);
      assign_at_once(gap);
      step_only_there(gap);
    }
    silence_prints();
    restore_streams();
  }

 private:
  [[nodiscard]] std::string ended(std::string_view statement) const {
    return std::string(statement) + (tree_.is_python() ? "" : ";");
  }

  // A Python block ends with its last statement, and no later.
  [[nodiscard]] std::size_t viewpoint(const Gap& gap) const {
    return gap.before && tree_.is_python() ? gap.before.range().end - 1 : gap.place;
  }

  int deletion(Node statement) {
    const std::vector<Node> block = statement.parent().parts();
    const bool may_leave_none =
        block.size() == 1 ||
        (statement == block.front() && (all(block, prints) || all(block, redirects)));
    const bool is_needed = !statement.parent().is(kBlocks) || (tree_.is_python() && may_leave_none);
    return out_.edit(statement.range(), !is_needed ? "" : tree_.is_python() ? "pass" : "{}");
  }

  [[nodiscard]] const Variable* target_of(Node statement) const {
    const Node expression = expression_of(statement);
    return expression.is(kAssignments) ? out_.variables.used_by(expression.field("left")) : nullptr;
  }

  // The second of two assignments was meant to see the old value of the first.
  void assign_at_once(const Gap& gap) {
    const Node one = expression_of(gap.before);
    const Node other = expression_of(gap.after);
    if (!one.is("assignment") || !other.is("assignment") ||
        !any(other.field("right").descendants(), [&](Node part) {
          return part.text() == one.field("left").text() && !part.parent().is(kCalls);
        }))
      return;
    out_.propose({out_.edit({one.range().begin, other.range().end},
                            formatted("{}, {} = {}, {}", one.field("left").text(),
                                      other.field("left").text(), one.field("right").text(),
                                      other.field("right").text()))},
                 0.8);
  }

  // In `cost++; queue.add(cost)`, the step outlives the one neighbour that it was meant for.
  void step_only_there(const Gap& gap) {
    const Node step = expression_of(gap.before);
    const bool adds = step.field("operator").text() == "+=";
    if ((!adds && !(step.is("update_expression") && contains(step.text(), "++"))) ||
        !expression_of(gap.after) || !step.inside(kLoops))
      return;
    const std::string_view name = step.parts().front().text();
    const std::vector<Node> uses = those(gap.after.descendants(), [&](Node part) {
      return part.text() == name && (part.parent().is(kArguments) || part.parent().is(kTables));
    });
    if (uses.size() != 1) return;
    const std::string sum =
        formatted("{} + {}", name, adds ? as_operand(step.field("right")) : "1");
    out_.propose({deletion(gap.before), out_.edit(uses.front().range(), sum)}, 1);
  }

  // Two branches each give the variable a value, and each has the other's.
  void exchange_values(Node statement) {
    constexpr int kMostLinesApart = 6;
    const Node one = expression_of(statement);
    if (!one.is(kAssignments) || !one.field("right")) return;
    if (const Node other = std::exchange(last_set_[one.field("left").text()], one);
        other && other.parent().parent() != statement.parent() &&
        one.line() - other.line() <= kMostLinesApart && one.text() != other.text() &&
        out_.variables.are_visible(one, other.range().begin) &&
        out_.variables.are_visible(other, one.range().begin)) {
      out_.propose({out_.edit(one.range(), std::string(other.text())),
                    out_.edit(other.range(), std::string(one.text()))},
                   0.6);
    }
  }

  // A search returns from its first branch, and never tries the others.
  void go_on_after(Node result) {
    const std::vector<Node> parts = result.parts();
    if (parts.size() == 1 && parts[0].is(kCalls) && result.inside(kLoops) &&
        name_of(parts[0]).text() == name_of(result.inside(kFunctions)).text())
      out_.replace(result, ended(parts[0].text()), 1);
  }

  void vary(Node statement) {
    const Node expression = expression_of(statement);
    const Variable* target = target_of(statement);
    if ((target != nullptr && target->starts_unset) || expression.is("string")) return;
    out_.propose({deletion(statement)}, prints(statement) ? 1.5 : 0.6);
    if (expression.is(kCalls) && !prints(statement)) use_result(expression);
  }

  [[nodiscard]] static bool gives_value(Node function) {
    const std::string_view type = function.field("type").text();
    return type.empty() ? any(function.descendants(), returns_a_value) : type != "void";
  }

  void use_result(Node call) {
    const bool is_pure = is_among(name_of(call).text(), "max min abs sorted replace");
    if (!is_pure && !gives_value(tree_.called_by(call))) return;
    for (const Variable* variable : out_.variables.visible_at(call.range().begin)) {
      if (variable->is_constant || (variable->kind != kWhole && tree_.is_typed())) continue;
      const bool is_argument = contains(call.text(), variable->name);
      out_.replace(call, formatted("{} = {}", variable->name, call.text()),
                   is_argument && is_pure ? 2 : 0.4);
      if (is_pure || variable->kind != kWhole) continue;
      out_.replace(call,
                   formatted("{} = {}", variable->name,
                             extreme_of(tree_, "max", variable->name, call.text())),
                   0.4);
      out_.replace(call, formatted("{} += {}", variable->name, call.text()), 0.2);
    }
    if (call.inside(kFunctions))
      out_.replace(call.parent(), "return " + std::string(call.parent().text()), 1);
  }

  // The statement that takes back this one.
  [[nodiscard]] std::vector<std::string> undoings(Node statement) const {
    const Node expression = expression_of(statement);
    const std::string_view text = expression.text();
    const std::string_view left = expression.field("left").text();
    const std::string_view right = expression.field("right").text();
    const std::string_view sign = expression.field("operator").text();
    if (expression.is("update_expression")) {
      return {ended(contains(text, "++") ? replaced(std::string(text), "++", "--")
                                         : replaced(std::string(text), "--", "++"))};
    }
    if (expression.is(kAssignments) && is_among(sign, "+= -=") &&
        !joins_text(expression.field("right"))) {
      return {ended(formatted("{} {}= {}", left, sign == "+=" ? '-' : '+', right))};
    }
    if (expression.is(kAssignments)) {
      for (const auto& [one, other] : {std::pair("true", "false"), {"True", "False"}, {"1", "0"}}) {
        if (right == one || right == other)
          return {ended(formatted("{} = {}", left, right == one ? other : one))};
      }
    }
    const std::string_view name = expression.is(kCalls) ? name_of(expression).text() : "";
    if (!is_among(name, tree_.is_java() ? "push" : "append push push_back")) return {};
    return {
        ended(formatted("{}{}()", text.substr(0, name_of(expression).range_in(expression).begin),
                        name == "push_back" ? "pop_back" : "pop"))};
  }

  // An edge is stored one way only: `graph[a].append((b, cost))`, or `linked[a][b] = 1`.
  void add_way_back(Node statement) {
    const Node expression = expression_of(statement);
    const Node cell = expression.is(kAssignments) ? expression.field("left") : Node();
    const Node list = filled_by(expression);
    const std::vector<Node> got =
        list.is(kCalls) ? list.field("arguments").parts() : std::vector{index_of(list)};
    const Node from = cell ? index_of(indexed_by(cell)) : got.size() == 1 ? got.front() : Node();
    const std::vector<Node> added =
        cell ? std::vector{index_of(cell)} : expression.field("arguments").descendants();
    const auto gap = std::find_if(out_.gaps.begin(), out_.gaps.end(),
                                  [&](const Gap& one) { return one.before == statement; });
    if (!from.is("identifier") || gap == out_.gaps.end() || contains(statement.text(), "\n"))
      return;
    for (const Node to : added) {
      if (!to.is("identifier") || out_.variables.used_by(to) == nullptr || to.text() == from.text())
        continue;
      const std::string mirrored =
          judge::edited(statement.text(), {{from.range_in(statement), std::string(to.text())},
                                           {to.range_in(statement), std::string(from.text())}});
      out_.propose({out_.insertion(*gap, mirrored)}, cell ? 0.5 : 1);
    }
  }

  // A statement that is missing is often one that stands nearby, or the undoing of one.
  void repeat(Node statement) {
    if (contains(statement.text(), "\n") || !statement.parent().is(kBlocks)) return;
    const Node function = statement.inside(kFunctions);
    const std::string text(statement.text());
    const bool reads = contains(text, "input") || contains(text, "read") ||
                       contains(text, "scan") || contains(text, "cin") ||
                       contains(text, ".nextToken");
    const bool is_exchange =
        contains(lower_case(text), "swap") ||
        expression_of(statement).field("left").is("pattern_list array_pattern");
    // Java refuses a variable that may be unset, and not at the line that leaves it so.
    const Variable* target = target_of(statement);
    const bool may_move = !tree_.is_java() || target == nullptr || !target->starts_unset;
    const std::vector<Node> all = statement.parent().parts();
    const auto place = std::find(all.begin(), all.end(), statement);
    const Node previous = place == all.begin() ? Node() : place[-1];
    const Node next = place + 1 == all.end() ? Node() : place[1];
    for (const Gap& gap : out_.gaps) {
      if (reads || gap.block.inside(kFunctions) != function ||
          !out_.variables.are_visible(statement, viewpoint(gap)))
        continue;
      if (may_move && is_one_level_off(statement.parent(), previous, next, gap))
        out_.propose({deletion(statement), out_.insertion(gap, text)}, 0.35);
      if (prints(statement)) continue;
      const bool is_later_in_block =
          gap.place > statement.range().begin && gap.block == statement.parent();
      if (is_later_in_block) {
        for (const std::string& undoing : undoings(statement))
          out_.propose({out_.insertion(gap, undoing)}, 0.8);
      }
      if (gap.before == statement || gap.after == statement) continue;
      const int distance =
          std::abs((gap.before ? gap.before : gap.after).line() - statement.line());
      const bool is_at_a_loop = gap.before.is(kLoops) || gap.after.is(kLoops) || !gap.after;
      out_.propose({out_.insertion(gap, text)},
                   is_exchange && is_later_in_block
                       ? 0.8
                       : (is_at_a_loop ? 0.3 : 0.1) * (distance < 12 ? 1 : 0.4));
    }
  }

  // Just outside the statement that holds it, just inside its neighbour, or past that neighbour.
  [[nodiscard]] static bool is_one_level_off(Node block, Node previous, Node next, const Gap& gap) {
    const auto holds = [](Node outer, Node inner) {
      return outer && outer.range().holds(inner.range());
    };
    if (gap.block == block)
      return (next && gap.before == next) || (previous && gap.after == previous);
    if (gap.block == block.inside(kBlocks))
      return (!next && holds(gap.before, block)) || (!previous && holds(gap.after, block));
    return gap.block.inside(kBlocks) == block &&
           ((!gap.after && holds(previous, gap.block)) || (!gap.before && holds(next, gap.block)));
  }

  [[nodiscard]] std::vector<std::string> jumps_at(Node node) const {
    const Node function = node.inside(kFunctions);
    std::vector<std::string> jumps;
    if (const Node loop = node.inside(kLoops); loop && loop.inside(kFunctions) == function) {
      jumps = {ended("continue"), ended("break")};
    }
    if (function && !gives_value(function)) jumps.push_back(ended("return"));
    return jumps;
  }

  // With the `if` that is there only for it.
  [[nodiscard]] static Node with_its_test(Node statement) {
    const Node branch = statement.inside("if_statement");
    const bool is_alone = statements_of(branch.field("consequence")) == std::vector{statement};
    return is_alone && !branch.field("alternative") && !may_act(condition_of(branch)) ? branch
                                                                                      : statement;
  }

  void vary_jump(Node jump) {
    if (jump.parent().is("case_statement switch_block_statement_group") && tree_.is_java()) return;
    out_.propose({deletion(with_its_test(jump))}, 0.8);
    for (std::string& other : jumps_at(jump)) out_.replace(jump, std::move(other), 0.9);
    // It has printed its answer, and leaves only the inner loop.
    if (jump.inside(kLoops).inside(kLoops) && any(jump.parent().parts(), prints)) {
      if (tree_.is_python()) out_.replace(jump, "raise SystemExit", 1.2);
      if (tree_.is_c() && name_of(jump.inside(kFunctions)).text() == "main")
        out_.replace(jump, "return 0;", 1.2);
    }
    // It gives up where it should start counting again.
    for (const Node part : jump.inside(kLoops).descendants()) {
      const bool counts = part.is("update_expression") || part.field("operator").text() == "+=";
      const Variable* counter = counts ? out_.variables.used_by(part.parts().front()) : nullptr;
      if (counter == nullptr || part.parent().is("for_statement") ||
          !out_.variables.are_visible(part.parts().front(), jump.range().begin))
        continue;
      for (const int start : {0, 1})
        out_.replace(jump, ended(formatted("{} = {}", counter->name, start)), 0.6);
    }
  }

  // Each of several tests skips a step that is not allowed, where that should rule out the whole
  // attempt. One of them may be a true skip.
  void give_up_at_skips(Node loop) {
    constexpr std::size_t kMostSkips = 5;
    const std::vector<Node> skips = those(loop.descendants(), [&](Node part) {
      return part.is("continue_statement") && part.inside(kLoops) == loop;
    });
    if (skips.size() < 3 || skips.size() > kMostSkips) return;
    for (const std::string& jump : jumps_at(skips.front())) {
      if (jump.starts_with("continue")) continue;
      for (const Node kept : skips) {
        std::vector<int> edits;
        for (const Node skip : skips) {
          if (skip != kept) edits.push_back(out_.edit(skip.range(), jump));
        }
        out_.propose(std::move(edits), 0.35);
      }
    }
  }

  void add_jumps(const Gap& gap) {
    if (gap.after) return;
    if (gap.block.parent().is("if_statement elif_clause else_clause")) {
      for (const std::string& jump : jumps_at(gap.block))
        out_.propose({out_.insertion(gap, jump)}, 0.5);
    }
    const Node function = gap.block.parent();
    const std::string_view type = function.field("type").text();
    const bool is_constructor = tree_.is_c() && type.empty() && !function.is("lambda_expression");
    if (!function.is(kFunctions) || tree_.is_java() || type == "void" || is_constructor) return;
    if (!type.empty()) out_.propose({out_.insertion(gap, "return 0;")}, 0.5);
    for (const Variable* variable : out_.variables.visible_at(viewpoint(gap))) {
      const bool has_other_type =
          is_among(type, "int bool") && variable->kind != kWhole && variable->kind != type;
      if (variable->is_local && !has_other_type)
        out_.propose({out_.insertion(gap, ended(formatted("return {}", variable->name)))}, 0.6);
    }
  }

  void vary_branch(Node branch) {
    const std::vector<Node> tokens = branch.tokens_and_parts();
    const Node other = branch.field("alternative");
    if (!other && !tree_.is_typed()) out_.replace(tokens.front(), "while", 0.1);
    if (other.is("if_statement")) out_.replace(tokens[tokens.size() - 2], "", 0.5);
    if (other.is("else_clause") && other.parts().front().is("if_statement")) {
      out_.replace(other.tokens_and_parts().front(), "", 0.5);
    }
  }

  // A recursive function that was copied from another may still call that one.
  void call_itself(Node call) {
    const Node own = call.inside(kFunctions);
    const Node other = tree_.called_by(call);
    if (name_of(own) && other && parameters_of(own).text() == parameters_of(other).text() &&
        own.field("type").text() == other.field("type").text() &&
        !parameters_of(own).parts().empty())
      out_.replace(name_of(call), std::string(name_of(own).text()), 0.9);
  }

  // Its arguments are variables with its parameters' names, or else those of the loops around.
  void call_if_unused(Node function) {
    const std::string_view name = name_of(function).text();
    const auto uses = std::count_if(out_.nodes.begin(), out_.nodes.end(), [&](Node node) {
      return node.is("identifier") && node.text() == name &&
             !function.field("body").range().holds(node.range());
    });
    if (name.empty() || uses != 1 || (name == "main" && tree_.is_typed())) return;
    const std::vector<Node> parameters = parameters_of(function).parts();
    const Node owner = function.inside(kClassBodies);
    // The library calls such a method, as it does compareTo.
    if (function.text().starts_with("@Override") || name == "compareTo") return;
    // No gap follows a function.
    if (const Node last = tree_.root().parts().back();
        !tree_.is_typed() && last.is(kFunctions) && parameters.empty()) {
      const std::size_t place = last.range().begin + trimmed_right(last.text()).size();
      const Gap end{tree_.root(), last, {}, place, line_end_of(tree_), ""};
      out_.propose({out_.insertion(end, ended(formatted("{}()", name)))}, 1.5);
    }
    for (const Gap& gap : out_.gaps) {
      if (function.range().holds(gap.block.range()) ||
          (owner && !owner.range().holds(gap.block.range())))
        continue;
      std::vector<const Variable*> nearest = out_.variables.visible_at(viewpoint(gap));
      std::erase_if(nearest, [&](const Variable* one) {
        return one->kind != kWhole || !is_counter(one->name, gap.block);
      });
      std::sort(nearest.begin(), nearest.end(), [&](auto* one, auto* other) {
        return loop_of(one->name, gap.block).range().begin <
               loop_of(other->name, gap.block).range().begin;
      });
      if (nearest.size() < parameters.size()) continue;
      std::vector<std::string> arguments;
      for (std::size_t at = nearest.size() - parameters.size(); at < nearest.size(); ++at)
        arguments.emplace_back(nearest[at]->name);
      const std::string call = formatted("{}({})", name, join(arguments, ", "));
      out_.propose({out_.insertion(gap, ended(call))}, 1.2);
      if (!gives_value(function)) continue;
      for (const Variable* best : out_.variables.visible_at(viewpoint(gap))) {
        if (best->kind != kWhole || best->is_constant || is_counter(best->name, gap.block))
          continue;
        out_.propose(
            {out_.insertion(gap, ended(formatted("{} = {}", best->name,
                                                 extreme_of(tree_, "max", best->name, call))))},
            0.7);
      }
    }
  }

  // The loop around `block` that counts with this name.
  [[nodiscard]] static Node loop_of(std::string_view name, Node block) {
    for (Node loop = block.inside("for_statement"); loop; loop = loop.inside("for_statement")) {
      for (const Node part : loop.field("left initializer init").descendants()) {
        if (part.is("identifier") && part.text() == name) return loop;
      }
    }
    return {};
  }
  [[nodiscard]] static bool is_counter(std::string_view name, Node block) {
    return static_cast<bool>(loop_of(name, block));
  }

  // Each debugging print hides the mending of another, so all but one must go together.
  void silence_prints() {
    std::vector<Node> all = out_.nodes;
    std::erase_if(all, std::not_fn(prints));
    if (all.size() < 3) return;
    for (const Node kept : all) {
      std::vector<int> edits;
      for (const Node other : all) {
        if (other != kept) edits.push_back(deletion(other));
      }
      out_.propose(std::move(edits), 1.3);
    }
  }

  void restore_streams() {
    std::vector<int> edits;
    for (const Node statement : those(out_.nodes, redirects)) edits.push_back(deletion(statement));
    if (!edits.empty()) out_.propose(std::move(edits), 1.5);
  }

  Proposals& out_;
  const Tree& tree_;
  std::map<std::string_view, Node> last_set_;  // assignments, by what they set
};

}  // namespace

void propose_statements(Proposals& proposals) { Statements(proposals).propose(); }

}  // namespace gridmax::syntax
