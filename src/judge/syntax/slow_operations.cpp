// Operations that look as if they took one step, and take many.
#include "judge/syntax/slow_operations.hpp"

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

using judge::Fact;

class SlowOperations {
 public:
  explicit SlowOperations(const Proposals& proposals)
      : tree_(proposals.tree),
        variables_(proposals.variables),
        nodes_(tree_.root().descendants()) {}

  judge::Observations finish() {
    for (const Node node : nodes_) {
      if (node.is(kCalls)) look_at_call(node);
      if (node.is(kAssignments)) look_at_assignment(node);
      if (node.is("comparison_operator") && contains(node.text(), " in ") &&
          is_sequence(node.parts().back()))
        add(Fact::slow_search, node, "in " + std::string(node.parts().back().text()));
      if (node.is("identifier") && node.text() == "endl") add(Fact::slow_output, node, "endl");
    }
    return std::move(found_);
  }

 private:
  // A profile knows only the line, so reading or printing is not blamed beside work on a whole
  // list.
  [[nodiscard]] bool goes_through_a_list(Node part) const {
    if (part.is("comparison_operator"))
      return contains(part.text(), " in ") && is_sequence(part.parts().back());
    if (!part.is(kCalls) || tree_.called_by(part)) return part.is("spread_element slice");
    const std::string_view name = name_of(part).text();
    if (is_among(name, "count find index indexOf lastIndexOf includes contains remove"))
      return !receiver_of(part) || is_sequence(receiver_of(part));
    return (is_among(name, "max min") && part.field("arguments").parts().size() == 1) ||
           is_among(name,
                    "sum sort sorted filter reduce some every slice stream frequency accumulate "
                    "max_element min_element");
  }

  void add(Fact fact, Node at, std::string_view code) {
    if ((fact == Fact::slow_input || fact == Fact::slow_output) &&
        any(nodes_, [&](Node one) { return one.line() == at.line() && goes_through_a_list(one); }))
      return;
    found_.push_back({fact, {std::string(code)}, at.line()});
  }

  [[nodiscard]] std::string_view type_of(Node name) const {
    while (indexed_by(name)) name = indexed_by(name);
    const Variable* variable = variables_.used_by(name);
    return variable == nullptr ? std::string_view() : variable->kind;
  }

  static bool makes_sequence(Node value) {
    if (value.is("binary_operator")) return makes_sequence(value.field("left"));
    return value.is("list list_comprehension string tuple") ||
           (value.is(kSubscripts) && index_of(value).is("slice")) ||
           (value.is(kCalls) && is_among(name_of(value).text(), "list sorted split deque copy"));
  }

  // In Python it is one if it is given nothing else. A function is given only lists and strings.
  [[nodiscard]] bool is_sequence(Node owner) const {
    if (tree_.is_typed()) {
      const std::string_view type = type_of(owner);
      return !contains(lower_case(type), "set") && !contains(lower_case(type), "map") &&
             (contains(type, "List") || contains(type, "vector") || contains(type, "tring"));
    }
    if (!tree_.is_python()) return true;  // no other of JavaScript's types has those methods
    bool is_made = false;
    for (const Node node : nodes_) {
      if (node.is("assignment") && node.field("left").text() == owner.text()) {
        if (!makes_sequence(node.field("right"))) return false;
        const Node value = node.field("right");
        const bool is_fixed = value.is("string tuple list") &&
                              !contains(tree_.source(), std::string(owner.text()) + ".append");
        is_made = is_made || !is_fixed;
      }
      is_made = is_made || (node.parent().is("parameters") && node.text() == owner.text() &&
                            name_of(node.parent().parent()).text() == "solution");
    }
    return is_made;
  }

  void look_at_call(Node call) {
    const std::string_view name = name_of(call).text();
    const Node owner = receiver_of(call);
    const std::vector<Node> arguments = call.field("arguments").parts();
    const std::string_view first = arguments.empty() ? "" : arguments.front().text();
    const bool is_at_front = first == "0" || first.ends_with("begin()");
    if (any(nodes_, [&](Node one) { return one.is(kFunctions) && name_of(one).text() == name; }))
      return;
    const bool is_linked = contains(type_of(owner), "Linked");
    const std::string_view code =
        call.text().substr(0, call.field("arguments").range().begin - call.range().begin);
    if (is_among(code, "System.out.println System.out.print System.out.printf console.log"))
      return add(Fact::slow_output, call, code);
    if ((code == "input" && !contains(tree_.source(), "readline")) || type_of(owner) == "Scanner")
      return add(Fact::slow_input, call, code);
    const bool shifts =
        is_among(name, "shift unshift") ||
        (is_at_front && !is_linked && is_among(name, "pop insert remove erase splice")) ||
        (name == "add" && is_at_front && arguments.size() == 2 && !is_linked);
    if (shifts && is_sequence(owner)) return add(Fact::slow_shift, call, call.text());
    const bool searches = is_among(name, "index count remove contains indexOf includes") ||
                          (name == "get" && is_linked);
    if (searches && owner && is_sequence(owner)) add(Fact::slow_search, call, call.text());
  }

  // Python and JavaScript add to a string in place, and so does C++ with +=.
  void look_at_assignment(Node assignment) {
    const Node left = assignment.field("left");
    const Node right = assignment.field("right");
    const bool is_rebuilt =
        right.field("operator").text() == "+" &&
        any(right.descendants(), [&](Node one) { return one.text() == left.text(); });
    const bool is_extended = tree_.is_java() && assignment.field("operator").text() == "+=";
    if (is_among(type_of(left), "String string std::string") && (is_rebuilt || is_extended))
      add(Fact::slow_join, assignment, left.text());
  }

  const Tree& tree_;
  const Variables& variables_;
  std::vector<Node> nodes_;
  judge::Observations found_;
};

}  // namespace

judge::Observations slow_operations(const Proposals& proposals) {
  return SlowOperations(proposals).finish();
}

}  // namespace gridmax::syntax
