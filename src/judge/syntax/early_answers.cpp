// Guards that answer a special case at once.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/input/document.hpp"
#include "judge/syntax/search_starts.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

// Whether it is a `solution`, as on Programmers, whose answer may be a number.
bool returns_the_answer(Node function) {
  return function.is(kFunctions) && name_of(function).text() == "solution" &&
         may_name_a_number(function.field("type").text());
}

bool is_reading(Node statement) {
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"input", "cin >>", "cin>>", "scanf", "nextInt", "parseInt", "readline()"});
  return !statement.is(kLoops) && !statement.is(kFunctions) &&
         any(kSigns, [&](std::string_view sign) { return contains(statement.text(), sign); });
}

// The two values that an `if` tests for being equal, if it does, and calls nothing to get them.
std::vector<Node> equated_by(Node branch) {
  const Node test = branch.is("if_statement") ? condition_of(branch) : Node();
  if (!is_equality(test)) return {};
  std::vector<Node> sides = (test.is(kCalls) ? test.field("arguments") : test).parts();
  if (const Node receiver = receiver_of(test); receiver && sides.size() == 1)
    sides.push_back(receiver);
  return any(sides, makes_a_call) ? std::vector<Node>{} : sides;
}

// What the queues that a loop fills hold when it begins.
std::set<std::string_view> queued_at(const Gap& gap, const std::function<void()>& check_in) {
  std::set<std::string_view> queues;
  std::set<std::string_view> values;
  for (const Node call : gap.after.descendants()) {
    const Node queue = filled_by(call);
    if (!queue.is("identifier") || !queues.insert(queue.text()).second) continue;
    check_in();
    for (const Node value : first_in(queue.text(), gap)) values.insert(value.text());
  }
  return values;
}

class EarlyAnswers {
 public:
  explicit EarlyAnswers(Proposals& out) : out_(out), tree_(out.tree) {}

  // The least size is answered at once, straight after it is read.
  void guard_least_sizes(std::string_view expected) {
    std::set<std::string_view> answers{"-1", "0", "1", "2"};
    if (format::number_in(expected)) answers.insert(expected);
    for (const auto& [gap, size] : first_sizes()) {
      for (const int least : {0, 1, 2}) {
        for (const std::string_view answer : answers) {
          const std::string test = formatted("{} == {}", size, least);
          out_.propose({out_.insertion(*gap, early_answer(*gap, test, answer))}, 0.15);
        }
        // As a Fibonacci number does, the first few answers may equal their sizes.
        if (least > 0 && (!tree_.is_c() || contains(tree_.source(), "cout"))) {
          const std::string test = formatted("{} <= {}", size, least);
          out_.propose({out_.insertion(*gap, early_answer(*gap, test, size))}, 0.15);
        }
      }
    }
  }

  // A grid has one cell, or one row.
  void guard_least_sides(std::string_view expected) {
    constexpr std::size_t kMostSizes = 4;
    if (!format::number_in(expected)) return;
    std::vector<std::string_view> sizes;
    for (const Gap& gap : out_.gaps) {
      const std::size_t known = sizes.size();
      if (is_reading(gap.before) && !gap.before.inside(kLoops)) append(sizes, sizes_in(gap.before));
      for (std::size_t at = std::max<std::size_t>(known, 1);
           at < std::min(sizes.size(), kMostSizes); ++at) {
        const std::string own = formatted("{} == 1", sizes[at]);
        const std::string both = formatted("{} == 1 {} {}", sizes[at - 1], tree_.and_sign(), own);
        for (const std::string& test : {own, both})
          out_.propose({out_.insertion(gap, early_answer(gap, test, expected))}, 0.15);
      }
    }
  }

  // A search looks for its goal only after a step, and the start may be the goal.
  void guard_start_at_goal(std::string_view expected) {
    if (!is_among(expected, "0 1")) return;
    for (const Gap& gap : out_.gaps) {
      if (!gap.after.is(kLoops) || gap.after.inside(kLoops)) continue;
      const std::vector<Node> parts = gap.after.descendants();
      const bool has_result =
          name_of(gap.block.inside(kFunctions)).text() != "main" && any(parts, returns_a_value);
      const std::set<std::string_view> queued = queued_at(gap, out_.check_in);
      for (const Node branch : parts) {
        out_.check_in();
        const std::vector<Node> sides = equated_by(branch);
        if (sides.size() != 2) continue;
        for (const int reached : {0, 1}) {
          for (const std::string_view start : starts_for(gap, sides[reached], sides[1 - reached])) {
            const Node own = condition_of(branch);
            const std::string test =
                judge::edited(own.text(), {{sides[reached].range_in(own), std::string(start)}});
            const std::string guard =
                has_result ? early_return(test, expected) : early_answer(gap, test, expected);
            // Such a search goes through everything, so there is time for few edits before it.
            out_.propose({out_.insertion(gap, guard)}, queued.contains(start) ? 1.5 : 0.3);
          }
        }
      }
    }
  }

 private:
  // The variables that may stand, before the loop, for what it has reached.
  [[nodiscard]] std::vector<std::string_view> starts_for(const Gap& gap, Node reached,
                                                         Node goal) const {
    if (!out_.variables.are_visible(goal, gap.place) || goal.is(kNumbers)) return {};
    const Variable* model = out_.variables.used_by(reached.is("identifier") ? reached : goal);
    std::vector<std::string_view> names;
    for (const Variable* start : out_.variables.visible_at(gap.place)) {
      const bool may_fit = model == nullptr ? !tree_.is_typed() : start->kind == model->kind;
      if (may_fit && start->name != goal.text()) names.push_back(start->name);
    }
    return names;
  }

  [[nodiscard]] std::string early_return(std::string_view test, std::string_view answer) const {
    return tree_.is_python() ? formatted("if {}: return {}", test, answer)
                             : formatted("if ({}) return {};", test, answer);
  }

  [[nodiscard]] std::string early_answer(const Gap& gap, std::string_view test,
                                         std::string_view answer) const {
    const Node function = gap.block.inside(kFunctions);
    if (returns_the_answer(function) && !gap.before) return early_return(test, answer);
    if (tree_.is_python()) return formatted("if {}: print({}); raise SystemExit", test, answer);
    if (!tree_.is_typed())
      return formatted("if ({}) {{ console.log({}); process.exit(); }}", test, answer);
    const std::string printing = tree_.is_java() ? formatted("System.out.println({})", answer)
                                 : contains(tree_.source(), "cout")
                                     ? formatted("std::cout << {}", answer)
                                     : formatted("printf(\"{}\")", answer);
    return formatted("if ({}) {{ {}; return{}; }}", test, printing,
                     function.field("type").text() == "void" ? "" : " 0");
  }

  // Each with the place where it is first known: a function's parameters, or the first number read.
  [[nodiscard]] std::vector<std::pair<const Gap*, std::string>> first_sizes() const {
    std::vector<std::pair<const Gap*, std::string>> sizes;
    for (const Gap& gap : out_.gaps) {
      const Node function = gap.block.parent();
      if (gap.before || !returns_the_answer(function)) continue;
      for (const Node name : parameters_of(function).descendants()) {
        const Variable* variable = name.is("identifier") ? out_.variables.named(name) : nullptr;
        if (variable == nullptr) continue;
        if (variable->kind == kWhole) sizes.emplace_back(&gap, variable->name);
        if (variable->kind == kWhole && tree_.is_typed()) continue;
        sizes.emplace_back(&gap, tree_.is_python() ? formatted("len({})", variable->name)
                                                   : formatted("{}.{}", variable->name,
                                                               tree_.is_c() ? "size()" : "length"));
      }
    }
    const auto first = std::find_if(out_.gaps.begin(), out_.gaps.end(), [&](const Gap& gap) {
      return is_reading(gap.before) && !sizes_in(gap.before).empty();
    });
    if (first != out_.gaps.end()) sizes.emplace_back(&*first, sizes_in(first->before).front());
    return sizes;
  }

  [[nodiscard]] std::vector<std::string_view> sizes_in(Node statement) const {
    std::vector<std::string_view> names;
    for (const Node node : statement.descendants()) {
      const Variable* variable = node.is("identifier") ? out_.variables.named(node) : nullptr;
      if (variable != nullptr && variable->kind == kWhole &&
          (variable->name != "input" || tree_.is_typed()))
        names.push_back(variable->name);
    }
    return names;
  }

  Proposals& out_;
  const Tree& tree_;
};

}  // namespace

void propose_early_answers(Proposals& proposals, std::string_view expected) {
  EarlyAnswers answers(proposals);
  answers.guard_least_sizes(expected);
  answers.guard_least_sides(expected);
  answers.guard_start_at_goal(expected);
}

}  // namespace gridmax::syntax
