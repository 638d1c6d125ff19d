// Code that a solution lacks, of the few kinds that real fixes most often add.

#include <cstdlib>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/gaps.hpp"

namespace gridmax::syntax {
namespace {

bool is_large_number(Node node, double least) {
  return (node.is(kNumbers) || node.is("float decimal_floating_point_literal")) &&
         std::strtod(std::string(node.text()).c_str(), nullptr) >= least;
}

class Remedies {
 public:
  explicit Remedies(Proposals& out)
      : out_(out), tree_(out.tree), nodes_(tree_.root().descendants()), gaps_(gaps_of(tree_)) {
    for (const Node node : nodes_) {
      const Node above = node.parent();
      const bool is_output = above.field("operator").text() == "<<" &&
                             above.field("right") == node && contains(above.text(), "cout");
      const bool is_argument =
          above.is(kArguments) &&
          is_among(name_of(above.parent()).text(), "print println printf log append valueOf");
      if ((is_output || is_argument) && node.text() != "endl" &&
          (node.is("identifier") || node.is(kSubscripts) || node.is(kCalls)))
        printed_.push_back(node);
    }
  }

  // "Infinity" is printed where the statement wants -1 or 0.
  void guard_sentinels() {
    std::set<std::string_view> sentinels;
    for (const Node node : nodes_) {
      const std::string name = lower_case(node.text());
      const bool is_named =
          is_among(name,
                   "inf int_max llong_max integer.max_value infinity "
                   "long.max_value sys.maxsize math.inf float('inf') float(\"inf\")");
      if ((is_named && !node.parent().is(kMembers)) || is_large_number(node, 1e4))
        sentinels.insert(node.text());
    }
    for (const Node value : printed_) {
      if (value.is(kCalls)) continue;  // it would be made twice
      for (const std::string_view sentinel : sentinels) {
        for (const char* none : {"-1", "0"}) {
          out_.replace(value,
                       tree_.is_python()
                           ? formatted("{2} if {0} >= {1} else {0}", value.text(), sentinel, none)
                           : formatted("({0} >= {1} ? {2} : {0})", value.text(), sentinel, none),
                       0.7);
        }
      }
    }
  }

  // The least size is answered at once, straight after it is read.
  void guard_least_sizes() {
    const auto first = std::find_if(gaps_.begin(), gaps_.end(), [&](const Gap& gap) {
      const std::string_view text = gap.before.text();
      return !gap.before.is(kLoops) && !size_read_by(gap.before).empty() &&
             (contains(text, "input") || contains(text, "cin >>") || contains(text, "cin>>") ||
              contains(text, "scanf") || contains(text, "nextInt") || contains(text, "parseInt"));
    });
    if (first == gaps_.end() ||
        (tree_.is_typed() && name_of(first->block.inside(kFunctions)).text() != "main"))
      return;
    for (const int size : {0, 1, 2}) {
      for (const int answer : {-1, 0, 1, 2}) {
        out_.propose(
            {first->insertion(
                out_,
                early_answer(formatted("{} == {}", size_read_by(first->before), size), answer))},
            0.15);
      }
    }
  }

  void reduce_by_moduli() {
    std::set<std::string_view> moduli;
    for (const Node node : nodes_) {
      const Node right = node.field("right");
      if (is_among(node.field("operator").text(), "% %=") &&
          (is_large_number(right, 997) || contains(lower_case(right.text()), "mod")))
        moduli.insert(right.text());
    }
    for (const std::string_view modulus : moduli) {
      for (const Node value : printed_)
        out_.replace(value, formatted("{} % {}", value.text(), modulus), 0.8);
      for (const Node node : nodes_) {
        const Node value = node.field("right");
        if (!node.is(kAssignments) || !node.parent().is("expression_statement")) continue;
        const std::string_view sign = node.field("operator").text();
        if (is_among(sign, "+= *=")) {
          out_.replace(
              node,
              formatted(
                  "{0} = ({0} {1} {2}) % {3}", node.field("left").text(), sign.front(),
                  value.is(kBinaries) ? formatted("({})", value.text()) : std::string(value.text()),
                  modulus),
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
    for (const Node node : nodes_) {
      const Node owner = node.is("method_invocation")
                             ? node.field("object")
                             : node.field("function").field("argument object");
      if (node.is(kCalls) && owner.is("identifier") &&
          is_among(name_of(node).text(),
                   "append add offer put push push_back emplace emplace_back insert"))
        filled.insert(owner.text());
    }
    const char* clearing = tree_.is_python() ? ".clear()"
                           : tree_.is_java() ? ".clear();"
                           : tree_.is_c()    ? " = {};"
                                             : ".length = 0;";
    for (const Gap& gap : gaps_) {
      const Node above = gap.block.parent();
      if (gap.before || !(above.is(kLoops) || above.is(kFunctions)) || above.inside(kLoops))
        continue;
      for (const Variable* variable : out_.variables.visible_at(above.range().begin)) {
        if (filled.contains(variable->name))
          out_.propose({gap.insertion(out_, std::string(variable->name) + clearing)}, 0.9);
      }
    }
  }

 private:
  [[nodiscard]] std::string early_answer(std::string_view test, int answer) const {
    if (tree_.is_python()) return formatted("if {}: print({}); raise SystemExit", test, answer);
    if (tree_.is_java())
      return formatted("if ({}) {{ System.out.println({}); return; }}", test, answer);
    if (!tree_.is_c())
      return formatted("if ({}) {{ console.log({}); process.exit(); }}", test, answer);
    if (contains(tree_.source(), "cout"))
      return formatted("if ({}) {{ std::cout << {}; return 0; }}", test, answer);
    return formatted("if ({}) {{ printf(\"{}\"); return 0; }}", test, answer);
  }

  [[nodiscard]] std::string_view size_read_by(Node statement) const {
    for (const Node node : statement.descendants()) {
      const Variable* variable = node.is("identifier") ? out_.variables.named(node) : nullptr;
      if (variable != nullptr && variable->kind == kWhole && variable->name != "input")
        return variable->name;
    }
    return {};
  }

  Proposals& out_;
  const Tree& tree_;
  std::vector<Node> nodes_;
  std::vector<Gap> gaps_;
  std::vector<Node> printed_;
};

}  // namespace

void propose_remedies(Proposals& proposals) {
  Remedies remedies(proposals);
  remedies.guard_sentinels();
  remedies.guard_least_sizes();
  remedies.reduce_by_moduli();
  remedies.clear_containers();
}

}  // namespace gridmax::syntax
