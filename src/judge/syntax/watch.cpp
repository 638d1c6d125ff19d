#include "judge/syntax/watch.hpp"

#include <optional>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/value_types.hpp"
#include "judge/syntax/variables.hpp"

namespace gridmax::syntax {
namespace {

using judge::Fact;
using Rewritten = std::optional<std::string>;

// Whether it may be worked out a second time.
bool is_repeatable(Node node) {
  return all(node.descendants(), [](Node one) {
    if (one.is(kCalls))
      return is_among(name_of(one).text(), "get getOrDefault peek substring charAt size length");
    return !one.is(kAssignments) && !one.is("update_expression object_creation_expression");
  });
}

bool is_literal(Node node) {
  return !any(node.descendants(), [](Node one) { return one.is("identifier"); });
}

Node sign_of(Node node) {
  const std::vector<Node> all = node.tokens_and_parts();
  return (node.is(kBinaries) || node.is(kAssignments)) && all.size() == 3 ? all[1] : Node();
}

// Whether its first use is sure to give it a value.
bool is_set_first(Node declaration, Node name) {
  const std::vector<Node> scope = declaration.parent().descendants();
  const auto first = std::find_if(scope.begin(), scope.end(), [&](Node one) {
    return one.is("identifier") && one.text() == name.text() &&
           one.range().begin > name.range().begin;
  });
  if (first == scope.end()) return true;
  Node use = *first;
  while (indexed_by(use.parent()) == use) use = use.parent();
  const Node above = use.parent();
  const bool is_assigned =
      use == *first && above.field("left") == use && sign_of(above).text() == "=" &&
      (above.parent().is("for_statement") || above.parent().parent() == declaration.parent());
  return is_assigned || above.is("pointer_expression") ||
         (sign_of(above).text() == ">>" && above.field("right") == use) ||
         (above.is(kArguments) &&
          is_among(name_of(above.parent()).text(), "scanf memset gets fgets fill fill_n"));
}

Node declared_by(Node part) { return part.is("array_declarator") ? name_of(part) : part; }

// In C and C++: whether every `pow` is the library's, of doubles. A template's macro may name
// another type and never be used.
bool has_plain_pow(const Tree& tree) {
  const std::vector<Node> all = tree.root().descendants();
  const auto is_used = [&](Node name) {
    return any(all, [&](Node one) {
      return one.is("preproc_arg") ? contains(one.text(), name.text())
                                   : one.text() == name.text() && one != name;
    });
  };
  return !any(all, [&](Node one) {
    const bool is_long = contains(one.text(), "long double");
    if (one.is("preproc_arg")) return is_long && is_used(one.parent().field("name"));
    if (one.is("sized_type_specifier") && one.parent().is("type_definition"))
      return is_long && is_used(one.parent().field("declarator"));
    return (is_long && one.is("sized_type_specifier")) || is_among(one.text(), "float complex") ||
           (one.is("identifier") && one.text() == "pow" && name_of(one.inside(kCalls)) != one);
  });
}

// In JavaScript: `+text`, `Number(text)` or `parseInt(text)`.
bool is_read_as_number(Node node) {
  const Node above = node.parent();
  if (above.is("unary_expression"))
    return above.field("argument") == node && above.field("operator").text() == "+";
  return above.is(kArguments) && is_among(callee_of(above.parent()), "Number parseInt") &&
         above.parts() == std::vector{node} && !node.is("spread_element");
}

class Watching {
 public:
  explicit Watching(const Tree& tree)
      : tree_(tree), variables_(tree), has_reals_(any(tree.root().descendants(), [&](Node one) {
          const bool has_point = one.is(kNumbers) && contains(one.text(), ".");
          return has_point || one.is("float decimal_floating_point_literal") ||
                 is_among(one.text(), "float double parseFloat sqrt pow log log2 log10") ||
                 (!tree.is_typed() && is_among(sign_of(one).text(), "/ /="));
        })) {}

  judge::Watched finish() {
    const Range all = tree_.root().range();
    watched_.source = std::string(tree_.source().substr(0, all.begin)) + rewritten(tree_.root());
    watched_.source += tree_.source().substr(all.end);
    watched_.start = tree_.code_start();
    return std::move(watched_);
  }

 private:
  // A call to the watcher, with the number of a new watch before its arguments.
  std::string watched(Fact trap, Node at, std::string_view name, std::string_view arguments) {
    watched_.traps.push_back({trap, {}, at.line()});
    return formatted("{}{}({}, {})", tree_.is_java() ? "gridmax_.Watcher." : "gridmax_", name,
                     watched_.traps.size() - 1, arguments);
  }

  // Its text, with each child rewritten; and `child` replaced, if there is one.
  std::string spelled(Node node, Node child = {}, std::string_view replacement = "") {
    std::string text;
    std::size_t done = node.range().begin;
    for (const Node part : node.tokens_and_parts()) {
      text += Range{done, part.range().begin}.in(tree_.source());
      text += child && part == child ? std::string(replacement) : rewritten(part);
      done = part.range().end;
    }
    return text.append(Range{done, node.range().end}.in(tree_.source()));
  }

  std::string rewritten(Node node) {
    const bool is_fixed =
        node.is(
            "ERROR string string_literal template_string switch_label annotation type "
            "template_argument_list") ||
        (node.is(kBinaries) && is_literal(node) && !node.field("left").is("list"));
    if (is_fixed) return std::string(node.text());
    Rewritten text = node.is("except_clause catch_clause") && !tree_.is_c() ? handler(node)
                     : tree_.is_python()                                    ? in_python(node)
                     : tree_.is_java()                                      ? in_java(node)
                     : tree_.is_c()                                         ? in_c(node)
                                                                            : in_javascript(node);
    if (!text) text = spelled(node);
    return tree_.is_javascript() && is_read_as_number(node)
               ? watched(Fact::unsafe_numeral, node, "numeral", *text)
               : std::move(*text);
  }

  // `a < b` becomes `name(watch, "<", a, b)`.
  std::string operation(Fact trap, Node node, std::string_view name) {
    const Node sign = sign_of(node);
    return watched(trap, sign, name,
                   formatted("\"{}\", {}", sign.text(), spelled(node, sign, ",")));
  }

  // `x %= y` becomes `x = name(watch, "%", x, y)`.
  Rewritten update(Fact trap, Node node, std::string_view name) {
    const Node target = node.field("left");
    const Node sign = sign_of(node);
    if (!is_repeatable(target) || contains(target.text(), "\n") ||
        node.field("right").is("expression_list"))
      return std::nullopt;
    return formatted("{} = {}", target.text(),
                     watched(trap, sign, name,
                             formatted("\"{}\", {}", sign.text().substr(0, sign.text().size() - 1),
                                       spelled(node, sign, ","))));
  }

  // A long would lose digits on its way through Java's watcher.
  [[nodiscard]] bool may_be_real(Node node) const {
    return any(node.descendants(), [&](Node one) {
      const Variable* variable = variables_.used_by(one);
      return one.is("decimal_floating_point_literal") ||
             is_among(one.text(), "double sqrt pow log log10 parseDouble nextDouble") ||
             (variable != nullptr &&
              (variable->kind.starts_with("double") || variable->kind.starts_with("float")));
    });
  }

  // Of a cast, or of a call that drops what follows the point.
  Rewritten truncation(Node node) {
    const Node list = node.field("arguments");
    const Node value = !list                      ? node.field("value")
                       : list.parts().size() == 1 ? list.parts().front()
                                                  : Node();
    if (!value || value.is("list_splat spread_element") || !(!list || list.is(kArguments)))
      return std::nullopt;
    const std::string call = watched(Fact::float_truncated, node, "whole", rewritten(value));
    return list ? spelled(node, list, "(" + call + ")") : spelled(node, value, call);
  }

  // A call to the library's pow, or a sum or product with one. Its type is then double.
  [[nodiscard]] bool is_of_a_power(Node node) const {
    if (node.is(kCalls)) {
      const std::string_view receiver = receiver_of(node).text();
      return callee_of(node) == "pow" && node.field("arguments").parts().size() == 2 &&
             (tree_.is_c() ? receiver.empty() && has_plain_pow_ : is_among(receiver, "Math math"));
    }
    const std::string_view signs = tree_.is_c() ? "+ - *" : "- *";  // Java's `+` may join text
    return (node.is("parenthesized_expression") || is_among(sign_of(node).text(), signs)) &&
           any(node.parts(), [&](Node part) { return is_of_a_power(part); });
  }

  // `pow(a, b)` becomes `name(watch, sign, a, b)`, where `sign` has its own comma.
  std::string power(Fact trap, Node call, std::string_view name, std::string_view sign) {
    const std::string list = spelled(call.field("arguments"));
    return watched(trap, call, name, std::string(sign) + list.substr(1, list.size() - 2));
  }

  Rewritten rounding(Node node) {
    const std::string_view sign = sign_of(node).text();
    if (tree_.is_c() && is_among(sign, "+= -= *=") && is_of_a_power(node.field("right")))
      return update(Fact::power_rounded, node, "real");
    if (!is_of_a_power(node) || node.is("parenthesized_expression")) return std::nullopt;
    return node.is(kCalls) ? power(Fact::power_rounded, node, "real", "\",\", ")
                           : operation(Fact::power_rounded, node, "real");
  }

  std::string unset(Node at, std::string_view name, std::string_view arguments) {
    std::string call = watched(Fact::uninitialised, at, "unset", arguments);
    watched_.traps.back().values = {std::string(name)};
    return call;
  }

  Rewritten unset_variables(Node declaration) {
    std::string text = spelled(declaration);
    for (const Node part : unset_in(declaration)) {
      const Node name = declared_by(part);
      text += unset(name, name.text(), formatted("&{0}, sizeof {0}", name.text())) + ";";
    }
    return text;
  }

  Rewritten in_c(Node node) {
    const std::string_view sign = sign_of(node).text();
    const std::string_view declaration = node.inside("declaration").text();
    if (!node.inside(kBlocks) || node.inside("array_declarator") ||
        contains(declaration.substr(0, declaration.find('=')), "const"))
      return std::nullopt;
    if (node.is("declaration")) return unset_variables(node);
    if (auto text = rounding(node)) return text;
    if (sign == "%") return operation(Fact::negative_division, node, "remainder");
    if (sign == "%=") return update(Fact::negative_division, node, "remainder");
    if (sign == "/" && !has_reals_) return operation(Fact::negative_division, node, "quotient");
    if (is_cast_to_whole(node) && has_reals_) return truncation(node);
    const Node size = node.field("arguments");
    if (!node.is(kCalls) || name_of(node).text() != "malloc" || !is_repeatable(size))
      return std::nullopt;
    return unset(node, node.text(), formatted("{}, {}", node.text(), size.text()));
  }

  // It names one kind of exception, and does something about it.
  static bool is_on_purpose(Node clause) {
    const std::vector<Node> parts = clause.parts();
    const std::string_view kind = parts.size() > 1 && !clause.field("parameter")
                                      ? words(parts.front().text()).front()
                                      : "Exception";
    const auto drops = [](Node statement) {
      return statement.is("pass_statement continue_statement break_statement") ||
             (statement.is("return_statement") && statement.parts().empty()) ||
             contains(statement.text(), "printStackTrace");
    };
    return !is_among(kind, "Exception BaseException RuntimeException Throwable") &&
           !all(parts.back().parts(), drops);
  }

  Rewritten handler(Node clause) {
    const Node body = clause.parts().back();
    const std::vector<Node> statements = body.parts();
    if (is_on_purpose(clause) ||
        any(body.descendants(), [](Node one) { return one.is("throw_statement raise_statement"); }))
      return std::nullopt;
    if (tree_.is_python()) {
      if (statements.empty() || statements.front().field("body consequence")) return std::nullopt;
      const std::string call = watched(Fact::exception_caught, clause, "caught", "");
      return spelled(
          clause, body,
          spelled(body, statements.front(), call + "; " + rewritten(statements.front())));
    }
    const Node name =
        tree_.is_java() ? clause.parts().front().field("name") : clause.field("parameter");
    if (!name.is("identifier")) return std::nullopt;
    const std::string call = watched(Fact::exception_caught, clause, "caught", name.text());
    return spelled(clause, body, "{" + call + ";" + rewritten(body).substr(1));
  }

  Rewritten in_python(Node node) {
    const std::string_view sign = sign_of(node).text();
    const std::string_view callee = node.is(kCalls) ? name_of(node).text() : "";
    const Node function = node.field("function");
    if (is_among(sign, "// %")) return operation(Fact::negative_division, node, "divide");
    if (is_among(sign, "//= %=")) return update(Fact::negative_division, node, "divide");
    if (sign == "/") return operation(Fact::float_precision, node, "divide");
    if (sign == "/=") return update(Fact::float_precision, node, "divide");
    if (is_among(sign, "< <= > >=")) return operation(Fact::text_order, node, "compare");
    if (is_among(sign, "== !=") && has_reals_) return operation(Fact::floats_differ, node, "equal");
    if (is_among(callee, "int floor trunc") && has_reals_) return truncation(node);
    if (function.text() == "math.pow" && is_of_a_power(node))
      return power(Fact::power_rounded, node, "power", "");
    if (sign == "is" || sign == "is not") return operation(Fact::identity_comparison, node, "same");
    if (sign == "*" && node.field("left").is("list"))
      return watched(Fact::shared_rows, node, "rows", spelled(node));
    if (may_share_rows(node)) return watched(Fact::shared_list, node, "share", spelled(node));
    if (is_among(callee, "sort sorted max min"))
      return spelled(node, function, watched(Fact::text_order, node, "order", rewritten(function)));
    if (is_among(callee, "input readline") && name_of(node.parent()).text().empty() &&
        !is_among(name_of(node.parent().parent()).text(), "int float"))
      return watched(Fact::line_end, node, "line", spelled(node));
    const Node index = index_of(node);
    if (!index || index.is("slice unary_operator") || is_literal(index)) return std::nullopt;
    return spelled(node, indexed_by(node),
                   watched(Fact::negative_index, node, "items", rewritten(indexed_by(node))));
  }

  Rewritten in_javascript(Node node) {
    const std::string_view sign = sign_of(node).text();
    const std::string_view callee = node.is(kCalls) ? name_of(node).text() : "";
    const Node function = node.field("function");
    const std::size_t count = node.field("arguments").parts().size();
    if (is_among(sign, "+ * **")) return operation(Fact::unsafe_integer, node, "operate");
    if (function.text() == "Math.pow" && is_of_a_power(node))
      return power(Fact::unsafe_integer, node, "operate", "\"**\", ");
    if (callee == "map" && node.field("arguments").text() == "(Number)") {
      const std::string call = watched(Fact::unsafe_numeral, name_of(node), "numeral", "text");
      return spelled(node, node.field("arguments"), formatted("(text => Number({}))", call));
    }
    if (is_among(sign, "+= *=")) return update(Fact::unsafe_integer, node, "operate");
    if (sign == "%") return operation(Fact::negative_division, node, "operate");
    if (sign == "%=") return update(Fact::negative_division, node, "operate");
    if (is_among(sign, "< <= > >=")) return operation(Fact::text_order, node, "operate");
    if (is_among(sign, "== != === !==") && has_reals_)
      return operation(Fact::floats_differ, node, "equal");
    if (is_among(callee, "parseInt floor trunc") && has_reals_) return truncation(node);
    if (callee == "fill" && count == 1)
      return watched(Fact::shared_rows, node, "rows", spelled(node));
    if (callee == "sort" && count == 0 && function.is(kMembers))
      return watched(Fact::text_order, name_of(node), "order", spelled(node));
    return std::nullopt;
  }

  Rewritten in_java(Node node) {
    const std::string_view sign = sign_of(node).text();
    const Node left = node.field("left");
    const Node right = node.field("right");
    const bool has_text = left.is("string_literal") || right.is("string_literal");
    const std::string_view declaration =
        node.inside("field_declaration local_variable_declaration").text();
    if (has_text && is_among(sign, "== !="))
      return operation(Fact::identity_comparison, node, "same");
    if (has_text || contains(declaration.substr(0, declaration.find('=')), "final "))
      return std::nullopt;
    if (auto text = rounding(node)) return text;
    if (is_among(sign, "+ - *")) return operation(Fact::integer_overflow, node, "operate");
    if (sign == "%") return operation(Fact::negative_division, node, "operate");
    if (sign == "<<") return operation(Fact::integer_overflow, node, "shift");
    if (is_cast_to_whole(node) && has_reals_ && may_be_real(node)) return truncation(node);
    if (!is_repeatable(left) || contains(node.text(), "\n")) return std::nullopt;
    if (is_among(sign, "+= -= *=")) {
      return spelled(
          node, right,
          watched(Fact::integer_overflow, node, "operand",
                  formatted("\"{}\", {}, {}", sign.front(), left.text(), rewritten(right))));
    }
    if (!is_among(sign, "== !=") || !is_repeatable(right) || is_literal(left) || is_literal(right))
      return std::nullopt;
    return watched(Fact::identity_comparison, node, "same",
                   formatted("\"{}\", {}, {}, {}", sign, left.text(), right.text(), spelled(node)));
  }

  const Tree& tree_;
  const Variables variables_;
  bool has_reals_;
  bool has_plain_pow_ = has_plain_pow(tree_);
  judge::Watched watched_;
};

}  // namespace

bool may_share_rows(Node node) {
  const Node above = node.parent();
  const bool is_kept = (above.is("assignment") && above.field("right") == node) ||
                       (above.is(kArguments) && name_of(above.parent()).text() == "append");
  return (is_kept && node.is("identifier")) ||
         (node.is(kCalls) && name_of(node).text() == "copy") ||
         (is_kept && node.is(kSubscripts) && node.text().ends_with("[:]"));
}

std::vector<Node> unset_in(Node declaration) {
  const Node type = declaration.field("type");
  if (!declaration.is("declaration") || !declaration.parent().is(kBlocks) ||
      declaration.text().starts_with("static") ||
      !(type.is("primitive_type sized_type_specifier") || type.text() == "ll"))
    return {};
  return those(declaration.parts(), [&](Node part) {
    return declared_by(part).is("identifier") && !is_set_first(declaration, declared_by(part));
  });
}

judge::Watched watch(const Tree& tree) { return Watching(tree).finish(); }

}  // namespace gridmax::syntax
