#include "judge/syntax/places.hpp"

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

constexpr std::string_view kPatterns =
    "pattern_list tuple_pattern list_pattern array_pattern list_splat_pattern rest_pattern "
    "structured_binding_declarator reference_declarator parenthesized_expression";
constexpr std::string_view kEffectless =
    "identifier field_identifier property_identifier this parenthesized_expression unary_operator "
    "unary_expression binary_expression binary_operator subscript_argument_list argument_list "
    "arguments char_literal character_literal string_literal string tuple true false";
constexpr std::string_view kNotRunHere =
    "class_body sizeof_expression class_specifier "
    "struct_specifier template_argument_list decltype";

Node owner_of(Node node) {
  return node.is(kMembers) ? node.field("argument object") : indexed_by(node);
}

Node base_of(Node place) { return owner_of(place) ? base_of(owner_of(place)) : place; }

bool is_effectless(Node node) {
  return all(node.descendants(), [](Node one) {
    if (one.is(kCalls)) return is_among(name_of(one).text(), "len ord size length charAt");
    return one.is(kEffectless) || one.is(kNumbers) || one.is(kSubscripts) || one.is(kMembers);
  });
}

// As `cin >> x` and `scanf("%d", &x)` do.
bool reads_into(Node node) {
  if (node.is("pointer_expression"))
    return node.text().starts_with('&') &&
           contains(name_of(node.parent().parent()).text(), "scanf");
  Node stream = node;
  while (stream.field("operator").text() == ">>") stream = stream.field("left");
  return stream != node && stream.text().ends_with("cin");
}

class Gathering {
 public:
  Gathering(const Tree& tree, const Variables& variables) : tree_(tree), variables_(variables) {}

  struct Use {
    bool is_index = false;
    bool may_be_skipped = false;
    bool is_nested = false;
  };

  void bind(Node target, Use use) {
    if (target.is(kPatterns)) {
      for (const Node part : target.parts()) bind(part, use);
    } else if (const Node inner = target.field("declarator name left pattern");
               inner && !target.is(kMembers)) {
      bind(inner, use);
    } else if (target.is("typed_parameter")) {
      bind(target.parts().front(), use);
    } else {
      if (target.is("identifier")) (use.is_nested ? set_midway_ : set_).insert(target.text());
      if (!use.may_be_skipped && (target.is("identifier") || is_place(target)))
        writes_.push_back({target, use, true});
      walk_indexes(target, use);
    }
  }

  void walk(Node node, Use use) {
    if (!node || node.is(kFunctions) || node.is(kNotRunHere) || node.is(kBlocks)) return;
    if (walk_writer(node, use)) return;
    if (is_place(node)) {
      walk_indexes(node, use);
      if (!use.may_be_skipped || node.is("identifier")) reads_.push_back({node, use});
    } else if (node.is(kCalls)) {
      walk_call(node, inside(use));
    } else if (node.type().ends_with("comprehension") || node.is("generator_expression")) {
      walk(node.parts().at(1).field("right"), inside(use));
    } else if (node.is(kSubscripts) || node.is(kMembers)) {
      walk(owner_of(node), inside(use));
      walk(index_of(node), {true, use.may_be_skipped, true});
    } else {
      walk_parts(node, use);
    }
  }

  // A place is left out if the code itself changes which one it is.
  [[nodiscard]] Accesses finish() const {
    Accesses accesses;
    for (const Seen& read : reads_) {
      const bool is_moved = !read.node.is("identifier") && mentions(read.node, stepped_);
      if (!mentions(read.node, set_midway_) && !is_moved) add(read, accesses.reads);
    }
    for (const Seen& write : writes_) {
      const Node base = base_of(write.node);
      const auto is_written = [&](Node one) {
        return one != base && any(writes_, [&](const Seen& other) {
                 return (other.is_certain || &other == &write) &&
                        base_of(other.node).text() == one.text();
               });
      };
      const bool is_moved = mentions(write.node, set_) || mentions(write.node, set_midway_) ||
                            any(write.node.descendants(), is_written);
      if (write.node.is("identifier") || !is_moved) add(write, accesses.writes);
    }
    return accesses;
  }

 private:
  struct Seen {
    Node node;
    Use use;
    bool is_certain = false;
  };

  static Use inside(Use use) { return {use.is_index, use.may_be_skipped, true}; }

  static bool mentions(Node node, const std::set<std::string_view>& names) {
    return any(node.descendants(), [&](Node one) { return names.contains(one.text()); });
  }

  [[nodiscard]] bool is_place(Node node, bool is_owner = false) const {
    if (node.is(kSubscripts)) {
      const Node index = index_of(node);
      const bool is_one_index =
          node.parts().size() == 2 && node.field("indices").parts().size() < 2;
      return is_one_index && is_place(indexed_by(node), true) && is_effectless(index);
    }
    if (node.is(kMembers))
      return node.field("argument object").is("this") || is_place(owner_of(node), true);
    if (!node.is("identifier")) return false;
    const Variable* variable = variables_.used_by(node);
    // C++'s `vector<int> v(n);` reads as a function, but no function is indexed.
    return variable == nullptr ? is_owner && tree_.is_c() : !variable->is_macro;
  }

  // From the inside out, so that all that chose an element is shown before it can crash.
  void walk_indexes(Node place, Use use) {
    const Node owner = owner_of(place);
    if (!owner) return;
    const Use choosing{true, use.may_be_skipped, true};
    walk_indexes(owner, use);
    if (is_place(owner) && !use.may_be_skipped) reads_.push_back({owner, choosing});
    walk(index_of(place), choosing);
  }

  // Returns whether the node is one that writes.
  bool walk_writer(Node node, Use use) {
    if (node.is(kAssignments) || node.is("named_expression")) {
      const Node target = node.field("left name");
      const std::string_view sign = node.field("operator").text();
      if (sign.size() > 1 && is_place(target) && !use.may_be_skipped) walk(target, use);
      if (const Node value = node.field("right value")) {
        walk(value, inside(use));
        bind(target, use);
      }
    } else if (node.is("init_declarator variable_declarator")) {
      walk(node.field("value"), inside(use));
      if (node.field("value")) bind(node.field("declarator name"), inside(use));
    } else if (node.is("update_expression")) {
      const Node target = node.parts().front();
      walk(target, use);
      if (target.is("identifier")) stepped_.insert(target.text());
      if (is_place(target) && !use.may_be_skipped) writes_.push_back({target, use, true});
    } else if (reads_into(node)) {
      if (reads_into(node.field("left"))) walk(node.field("left"), use);
      bind(node.field("right argument"), inside(use));
    } else {
      return false;
    }
    return true;
  }

  // A call may change what it is made on, and what it is given.
  void walk_call(Node call, Use use) {
    const Node receiver =
        call.is("method_invocation") ? call.field("object") : owner_of(call.field("function"));
    const Node arguments = call.field("arguments");
    std::vector<Node> operands =
        arguments.is(kArguments) ? arguments.parts() : std::vector{arguments};
    operands.insert(operands.begin(), receiver);
    for (const Node operand : operands) {
      walk(operand, use);
      if (is_place(operand) && !use.may_be_skipped) writes_.push_back({operand, use});
    }
  }

  void walk_parts(Node node, Use use) {
    const std::vector<Node> parts = node.parts();
    const bool is_choice = node.is("conditional_expression ternary_expression");
    const bool is_lazy = is_choice || is_among(node.field("operator").text(), "&& || and or ??") ||
                         (node.is("comparison_operator") && parts.size() > 2);
    const bool is_bracket = node.is(
        "expression_statement comma_expression sequence_expression declaration lexical_declaration "
        "variable_declaration local_variable_declaration");
    for (std::size_t at = 0; at < parts.size(); ++at) {
      const std::size_t first = is_choice && tree_.is_python() ? 1 : 0;
      walk(parts[at], {use.is_index, use.may_be_skipped || (is_lazy && at != first),
                       use.is_nested || !is_bracket || at > 0});
    }
  }

  [[nodiscard]] bool is_local(Node name) const {
    const Variable* variable = variables_.named(name);
    const Node function = name.inside(kFunctions);
    if (variable == nullptr || !variable->is_local || !function.range().holds(variable->scope))
      return false;
    return !any(function.field("body").parts(), [&](Node statement) {
      return statement.is("global_statement nonlocal_statement") &&
             any(statement.parts(), [&](Node one) { return one.text() == name.text(); });
    });
  }

  void spell(Node node, Access& access) const {
    const Node owner = owner_of(node);
    if (!owner) {
      access.place.pieces = {std::string(node.text())};
      access.place.is_local = is_local(node);
    } else if (node.is(kMembers)) {
      spell(owner, access);
      access.place.pieces.back() += trimmed(node.text().substr(owner.text().size()));
    } else {
      spell(owner, access);
      access.place.pieces.back() += '[';
      access.place.pieces.emplace_back("]");
      access.expressions.emplace_back(index_of(node).text());
    }
  }

  void add(const Seen& seen, std::vector<Access>& all) const {
    const std::string_view text = seen.node.text();
    const auto same = std::find_if(
        all.begin(), all.end(), [&](const Access& one) { return one.expressions.back() == text; });
    if (same != all.end()) {
      same->place.is_index = same->place.is_index && seen.use.is_index;
      same->place.is_certain = same->place.is_certain || seen.is_certain;
    } else if (!contains(text, "\n")) {
      Access access{
          .place = {.pieces = {}, .is_index = seen.use.is_index, .is_certain = seen.is_certain},
          .expressions = {},
          .may_be_skipped = seen.use.may_be_skipped};
      spell(seen.node, access);
      access.expressions.emplace_back(text);
      all.push_back(std::move(access));
    }
  }

  const Tree& tree_;
  const Variables& variables_;
  std::vector<Seen> reads_;
  std::vector<Seen> writes_;
  std::set<std::string_view> set_;         // as the code's last act
  std::set<std::string_view> set_midway_;  // and so perhaps before they are read
  std::set<std::string_view> stepped_;     // by ++ or --
};

}  // namespace

Accesses accesses_of(const Tree& tree, const Variables& variables, const std::vector<Node>& code,
                     const std::vector<Node>& patterns) {
  Gathering gathering(tree, variables);
  for (const Node node : code) gathering.walk(node, {});
  for (const Node node : patterns) gathering.bind(node, {});
  return gathering.finish();
}

}  // namespace gridmax::syntax
