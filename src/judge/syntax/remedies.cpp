// Code that a solution lacks, of the few kinds that real fixes most often add.

#include <cstdlib>
#include <utility>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/input/document.hpp"
#include "judge/syntax/moduli.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

bool is_large_number(Node node, double least) {
  return (node.is(kNumbers) || node.is("float decimal_floating_point_literal")) &&
         std::strtod(std::string(node.text()).c_str(), nullptr) >= least;
}

// A number that fills a table or is called infinity, and so is no size or bound.
bool stands_for_none(Node number) {
  if (!number.is(kNumbers)) return false;
  const Node above = number.parent();
  const Node target = above.field("left name declarator");
  const bool is_kept = above.field("right value") == number && !above.is(kBinaries) &&
                       (target.is(kSubscripts) || contains(lower_case(target.text()), "inf"));
  const bool fills = above.is("list list_comprehension") ||
                     (name_of(above.parent()).text() == "fill" && above.parts().back() == number);
  return is_kept || fills || is_among(operator_of(above), "== !=");
}

// The right number and the printed one. In a time such as 23:55:00, the first parts that differ.
auto first_numbers_to_differ(const judge::Symptom& symptom) {
  const auto right = split(symptom.expected, ':');
  const auto wrong = split(symptom.actual, ':');
  const auto [expected, actual] =
      std::mismatch(right.begin(), right.end(), wrong.begin(), wrong.end());
  const auto number = [](std::string_view digits) {
    return format::number_in(digits.substr(digits.size() == 2 && digits[0] == '0' ? 1 : 0));
  };
  return std::pair(number(expected == right.end() ? "" : *expected),
                   number(actual == wrong.end() ? "" : *actual));
}

class Remedies {
 public:
  explicit Remedies(Proposals& out) : out_(out), tree_(out.tree) {
    for (const Node node : out_.nodes) {
      const Node above = node.parent();
      if (is_among(operator_of(node), "+ - * / //") && !joins_text(node) && !above.is(kBinaries) &&
          above.field("right value") == node)
        kept_sums_.push_back(node);
      if (!is_printed(node)) continue;
      const Variable* variable = tree_.is_typed() ? out.variables.used_by(node) : nullptr;
      if (variable != nullptr && !may_name_a_number(variable->kind)) continue;
      if (node.is("identifier") || node.is(kSubscripts) || node.is(kCalls))
        printed_.push_back(node);
      if (node.is(kBinaries) || node.is("parenthesized_expression")) printed_sums_.push_back(node);
    }
  }

  // "Infinity" is printed where the statement wants -1 or 0.
  void guard_sentinels() {
    std::set<std::string_view> sentinels;
    for (const Node node : out_.nodes) {
      const std::string name = lower_case(node.text());
      const bool is_named =
          is_among(name,
                   "inf int_max llong_max integer.max_value infinity "
                   "long.max_value sys.maxsize math.inf float('inf') float(\"inf\")");
      if ((is_named && !node.parent().is(kMembers)) || is_large_number(node, 1e4))
        sentinels.insert(node.text());
    }
    for (const std::string_view sentinel : sentinels) {
      const std::vector<Node> too_low = those(out_.nodes, [&](Node node) {
        return node.text() == sentinel && stands_for_none(node) && !is_large_number(node, 1e9);
      });
      for (const Node value : plain_printed_values()) {
        for (const char* none : {"-1", "0"}) {
          out_.replace(value, guarded(value, sentinel, none), 0.7);
          raise_and_guard(too_low, value, none);
        }
      }
    }
  }

  // A best that nothing has bettered is printed, and it may have started too low to be told apart.
  void guard_untouched_bests() {
    for (const Node value : printed_) {
      for (const Node node : out_.nodes) {
        const Node start = node.field("value right");
        if (!node.is("init_declarator variable_declarator assignment") || node.inside(kLoops) ||
            node.field("declarator name left").text() != value.text() || !start)
          continue;
        for (const char* none : {"-1", "0"}) {
          const int guard = out_.edit(value.range(), guarded(value, "2000000000", none));
          out_.propose({out_.edit(start.range(), "2000000000"), guard}, 0.5);
        }
      }
    }
  }

  // A test looks at the top of a stack or a queue that may be empty.
  void guard_empty_containers() {
    for (const Node node : out_.nodes) {
      const Node test =
          node.is(kLoops) || node.is("if_statement elif_clause") ? condition_of(node) : Node();
      for (const Node part : test.descendants()) {
        const Node owner = container_of_end(part);
        if (!owner) continue;
        const std::string empty = test_of_empty(owner);
        const std::string filled = tree_.is_python() ? std::string(owner.text()) : "!" + empty;
        const bool has_or = is_among(test.field("operator").text(), "or ||");
        out_.replace(test, formatted("{} {} {}", empty, tree_.or_sign(), test.text()), 0.6);
        out_.replace(test,
                     formatted("{} {} {}", filled, tree_.and_sign(),
                               has_or ? formatted("({})", test.text()) : std::string(test.text())),
                     0.8);
      }
    }
  }

  // The statement wants -1 or 0 where there is nothing to take.
  void answer_when_empty() {
    for (const Node value : printed_) {
      const bool takes = is_among(name_of(value).text(), "pop popleft poll pollFirst pollLast");
      const Node owner = takes ? receiver_of(value) : container_of_end(value);
      if (!owner.is("identifier")) continue;
      for (const char* none : {"-1", "0"}) {
        out_.replace(value,
                     tree_.is_python()
                         ? formatted("{} if {} else {}", value.text(), owner.text(), none)
                         : formatted("({} ? {} : {})", test_of_empty(owner), none, value.text()),
                     0.8);
      }
    }
  }

  // One word begins as the other does: "w(0,0)" for "w(0, 0)", or "Case# 1" for "Case#1".
  void move_blanks(const std::string& expected, const std::string& actual) {
    const bool lacks_one = actual.size() > expected.size();
    const std::string& shorter = lacks_one ? expected : actual;
    const std::string& longer = lacks_one ? actual : expected;
    if (shorter.empty() || shorter == longer || !longer.starts_with(shorter)) return;
    const std::string before(1, shorter.back());
    const std::string after(1, longer[shorter.size()]);
    for (const Node node : out_.nodes) {
      if (!node.is("string string_literal template_string")) continue;
      for (const auto& [tight, loose] : {std::pair(before, before + ' '), {after, ' ' + after}}) {
        if (!contains(",:=#()-", tight)) continue;
        const std::string text(node.text());
        out_.replace(node, lacks_one ? replaced(text, tight, loose) : replaced(text, loose, tight),
                     1.2);
      }
    }
  }

  // A whole Python list is printed, for its items or for one of them.
  void print_items(const judge::Symptom& symptom) {
    if (!tree_.is_python() || symptom.actual.find_first_of("[(") != 0) return;
    for (const Node value : printed_) {
      if (name_of(value.parent().parent()).text() != "print") continue;
      for (const auto& [before, after] :
           {std::pair("*", ""), {"", "[-1]"}, {"", "[0]"}, {"max(", ")"}, {"len(", ")"}})
        out_.replace(value, formatted("{}{}{}", before, value.text(), after), 1.6);
    }
  }

  // The letters are right, and what stands between them is not.
  void vary_separators(const std::string& expected, const std::string& actual) {
    if (actual.empty() || !(expected.starts_with(actual) || actual.starts_with(expected))) return;
    for (const Node node : out_.nodes) {
      const std::string_view text = node.text();
      if (!node.is("string string_literal") || text.size() < 2) continue;
      const std::string_view own = text.substr(1, text.size() - 2);
      constexpr auto kSeparators = std::to_array<std::string_view>({"", " ", "\\n", ",", ", "});
      if (std::find(kSeparators.begin(), kSeparators.end(), own) == kSeparators.end()) continue;
      for (const std::string_view other : kSeparators) {
        if (other != own) out_.replace(node, formatted("{0}{1}{0}", text.front(), other), 0.5);
      }
    }
  }

  // Such as "YES" for "Yes". With no slash or quote, the new word can name no file elsewhere.
  void print_expected_word(const std::string& expected, const std::string& actual) {
    if (expected.empty() || actual.empty() || contains(expected, "..") ||
        expected.find_first_of("\"'`\\/{}$%") != std::string::npos)
      return;
    std::vector<int> everywhere;
    for (const Node node : out_.nodes) {
      const bool is_text =
          node.is("string string_literal template_string") && node.text().size() > 2;
      if (!is_text || !contains(node.text().substr(1), actual)) continue;
      const std::size_t quote = node.text().find_first_of("\"'`") + 1;
      everywhere.push_back(out_.edit(
          node.range(), std::string(node.text().substr(0, quote)) +
                            replaced(std::string(node.text().substr(quote)), actual, expected)));
      out_.propose({everywhere.back()}, 1.5);
    }
    if (everywhere.size() > 1) out_.propose(everywhere, 1.2);
  }

  // It prints 24 or -1 for an hour, or lacks the modulus that the statement asks for.
  void wrap_round(const judge::Symptom& symptom) {
    const auto [expected, actual] = first_numbers_to_differ(symptom);
    if (!expected || !actual || (*actual >= 0 && *actual <= *expected)) return;
    std::set<std::int64_t> moduli = likely_moduli(symptom);
    moduli.insert({7, 10, 12, 24, 26, 60, 360});
    for (const std::int64_t modulus : moduli) {
      if ((*actual % modulus + modulus) % modulus != *expected) continue;
      const bool may_be_negative = *actual < 0 && !tree_.is_python();
      const auto reduce = [&](const std::vector<Node>& values, double weight) {
        for (const Node value : values) {
          out_.replace(value,
                       may_be_negative ? formatted("({0} + {1}) % {1}", value.text(), modulus)
                                       : formatted("{} % {}", as_operand(value), modulus),
                       weight);
        }
      };
      reduce(printed_, 0.8);
      reduce(printed_sums_, 0.8);
      reduce(kept_sums_, 0.3);
    }
  }

  void reduce_by_moduli() {
    std::map<std::string_view, Node> moduli;
    for (const Node node : out_.nodes) {
      const Node right = node.field("right");
      if (is_among(node.field("operator").text(), "% %=") &&
          (is_large_number(right, kLeastModulus) || right.is("identifier") ||
           contains(lower_case(right.text()), "mod")))
        moduli.emplace(right.text(), right);
      if (node.is("identifier") && is_among(node.text(), "mod MOD Mod") &&
          out_.variables.named(node) != nullptr)
        moduli.emplace(node.text(), node);  // it may be set, and never used
    }
    for (const auto& [modulus, use] : moduli) {
      for (const Node value : printed_) {
        if (out_.variables.are_visible(use, value.range().begin))
          out_.replace(value, formatted("{} % {}", value.text(), modulus), 0.8);
      }
      for (const Node node : out_.nodes) {
        if (!out_.variables.are_visible(use, node.range().begin)) continue;
        if (node.is("identifier") && node.parent().is("return_statement"))
          out_.replace(node, formatted("{} % {}", node.text(), modulus), 0.6);
        const Node value = node.field("right");
        if (!node.is(kAssignments) || !node.parent().is("expression_statement")) continue;
        const std::string_view sign = node.field("operator").text();
        if (is_among(sign, "+= *=")) {
          out_.replace(node,
                       formatted("{0} = ({0} {1} {2}) % {3}", node.field("left").text(),
                                 sign.front(), as_operand(value), modulus),
                       0.5);
        } else if (is_among(value.field("operator").text(), "+ *")) {
          out_.replace(value, formatted("({}) % {}", value.text(), modulus), 0.5);
        }
      }
    }
  }

  // At the start of an outermost loop or a function, for each container that is filled anywhere.
  void clear_containers() {
    std::set<std::string_view> filled;
    for (const Node node : out_.nodes) {
      if (filled_by(node).is("identifier")) filled.insert(filled_by(node).text());
    }
    const char* clearing = tree_.is_python() ? ".clear()"
                           : tree_.is_java() ? ".clear();"
                           : tree_.is_c()    ? " = {};"
                                             : ".length = 0;";
    for (const Gap& gap : out_.gaps) {
      const Node above = gap.block.parent();
      if (gap.before || !(above.is(kLoops) || above.is(kFunctions)) || above.inside(kLoops))
        continue;
      for (const Variable* variable : out_.variables.visible_at(above.range().begin)) {
        if (!filled.contains(variable->name)) continue;
        const bool is_builder = is_among(variable->type, "StringBuilder StringBuffer");
        out_.propose({out_.insertion(gap, formatted("{}{}", variable->name,
                                                    is_builder ? ".setLength(0);" : clearing))},
                     0.9);
      }
    }
  }

 private:
  // A number that stands for "none" may also be too small, so that a true value passes it.
  void raise_and_guard(const std::vector<Node>& sentinels, Node value, std::string_view none) {
    constexpr std::string_view kHigh = "1000000000";  // twice this still fits an int
    std::vector<int> edits;
    for (const Node node : sentinels) {
      if (!value.range().holds(node.range()))
        edits.push_back(out_.edit(node.range(), std::string(kHigh)));
    }
    if (edits.empty()) return;
    edits.push_back(out_.edit(value.range(), guarded(value, kHigh, none)));
    out_.propose(edits, 0.4);
  }

  // The variable whose first or last item this looks at, if it does.
  [[nodiscard]] Node container_of_end(Node part) const {
    const bool is_end = is_among(index_of(part).text(), "0 -1") && tree_.is_python();
    const bool is_top =
        part.is(kCalls) && is_among(name_of(part).text(), "top front back peek peekFirst peekLast");
    const Node owner = is_end ? indexed_by(part) : is_top ? receiver_of(part) : Node();
    return owner.is("identifier") ? owner : Node();
  }

  [[nodiscard]] std::string test_of_empty(Node container) const {
    if (tree_.is_python()) return formatted("not {}", container.text());
    if (!tree_.is_typed()) return formatted("({}.length === 0)", container.text());
    return formatted("{}.{}()", container.text(), tree_.is_c() ? "empty" : "isEmpty");
  }

  // A guard would make a call twice, so what the function returns stands in for it.
  [[nodiscard]] std::vector<Node> plain_printed_values() const {
    std::vector<Node> values;
    for (const Node value : printed_) {
      if (!value.is(kCalls)) values.push_back(value);
      const Node function = value.is(kCalls) ? tree_.called_by(value) : Node();
      append(values, those(function.descendants(), [](Node part) {
               return part.parent().is("return_statement") &&
                      (part.is("identifier") || part.is(kSubscripts));
             }));
    }
    return values;
  }

  [[nodiscard]] std::string guarded(Node value, std::string_view sentinel,
                                    std::string_view none) const {
    return tree_.is_python() ? formatted("{2} if {0} >= {1} else {0}", value.text(), sentinel, none)
                             : formatted("({0} >= {1} ? {2} : {0})", value.text(), sentinel, none);
  }

  Proposals& out_;
  const Tree& tree_;
  std::vector<Node> printed_;
  std::vector<Node> printed_sums_;  // and other arithmetic
  std::vector<Node> kept_sums_;
};

}  // namespace

void propose_remedies(Proposals& proposals, const judge::Symptom& symptom) {
  Remedies remedies(proposals);
  remedies.guard_sentinels();
  remedies.guard_untouched_bests();
  remedies.guard_empty_containers();
  remedies.answer_when_empty();
  remedies.move_blanks(symptom.expected, symptom.actual);
  remedies.print_items(symptom);
  remedies.vary_separators(symptom.expected, symptom.actual);
  remedies.print_expected_word(symptom.expected, symptom.actual);
  remedies.wrap_round(symptom);
  remedies.reduce_by_moduli();
  remedies.clear_containers();
}

}  // namespace gridmax::syntax
