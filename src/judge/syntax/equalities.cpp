#include "judge/syntax/equalities.hpp"

#include "base/select.hpp"

namespace gridmax::syntax {
namespace {

bool is_signed_number(Node node) {
  return node.is(kNumbers) || (node.is("unary_expression unary_operator") &&
                               node.text().starts_with('-') && node.parts().back().is(kNumbers));
}

}  // namespace

Equalities::Equalities(const Tree& tree, const Variables& variables) : variables_(variables) {
  for (const Node node : tree.nodes()) {
    if (!node.is("assignment assignment_expression init_declarator variable_declarator")) continue;
    const Node name = node.field("left declarator name");
    const Node value = node.field("right value");
    const Node sign = node.field("operator");
    if (name.is("identifier") && is_signed_number(value) && (!sign || sign.text() == "="))
      constants_.emplace(variables.named(name), value.text());
  }
}

std::set<Equality> Equalities::before(Node code, const std::vector<Access>& reads) const {
  const auto is_readable = [&](Node node) {
    const Variable* variable = variables_.used_by(node);
    return variable != nullptr && variable->kind == kWhole && any(reads, [&](const Access& read) {
             return !read.may_be_skipped && !read.place.is_index &&
                    read.expressions == std::vector{std::string(node.text())};
           });
  };
  std::set<Equality> found;
  for (const Node node : code.descendants()) {
    const std::vector<Node> sides =
        node.is(kBinaries) ? node.tokens_and_parts() : std::vector<Node>{};
    if (sides.size() == 3 && is_among(sides[1].text(), "< <= > >=") && is_readable(sides[0]) &&
        (is_readable(sides[2]) || is_signed_number(sides[2])))
      found.emplace(sides[0].text(), sides[2].text());
    if (!is_readable(node)) continue;
    for (auto [one, end] = constants_.equal_range(variables_.used_by(node)); one != end; ++one)
      found.emplace(node.text(), one->second);
  }
  return found;
}

}  // namespace gridmax::syntax
