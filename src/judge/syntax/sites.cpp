#include "judge/syntax/sites.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

using judge::Site;

// A constant must stay one, and a reference must stay bound to its variable.
bool may_vary(Node declarator) {
  const std::string_view whole = declarator.parent().text();
  const std::string_view start = whole.substr(0, whole.find_first_of("=({"));
  if (contains(start, "constexpr") || contains(start, "&")) return false;
  return contains(start, "[") || !(contains(start, "const ") || contains(start, "final "));
}

std::optional<Site::Kind> kind_of_site(Node node, const std::vector<judge::Edit>& edits) {
  using enum Site::Kind;
  // Each choice would repeat a whole body, so such a statement is a site only if an edit drops it.
  const bool has_body = node.is(kLoops) || node.is("if_statement");
  if (has_body && any(edits, [&](auto& edit) { return edit.range == node.range(); }))
    return statement;
  const Node above = node.parent();
  if (node.is("expression_statement break_statement continue_statement") ||
      (node.is("return_statement") && node.parts().empty())) {
    return node.inside(kBlocks) ? std::optional(statement) : std::nullopt;
  }
  if (condition_of(above) == node || condition_of(above.parent()) == node) {
    const bool is_constant =
        node.is("true declaration") || node.inside("switch_statement switch_expression")
                                           .field("condition")
                                           .range()
                                           .holds(node.range());
    return is_constant || node.is("condition_clause") ? std::nullopt : std::optional(condition);
  }
  if (above.is("for_statement") &&
      (node.is(kAssignments) || node.is("update_expression comma_expression")))
    return effect;
  if (node.is(kTables) || node.is(kArguments)) return std::nullopt;
  const Node declarator = node.inside("init_declarator variable_declarator");
  if (index_of(above) == node || index_of(above.parent()) == node) return value;
  if (declarator && !may_vary(declarator)) return std::nullopt;
  const bool is_value = above.is("return_statement") || above.is(kTables) ||
                        (above == declarator && above.field("value") == node) ||
                        (above.is(kArguments) && above.parent() == declarator);
  return is_value ? std::optional(value) : std::nullopt;
}

bool holds_code(Node node) {
  const std::vector<Node> all = node.descendants();
  return std::any_of(all.begin(), all.end(),
                     [](Node part) { return part.is(kFunctions) || part.is("class_body"); });
}

}  // namespace

void place_in_sites(const Tree& tree, judge::Outline& outline,
                    const std::function<void()>& check_in) {
  std::vector<Range> functions;
  std::vector<Site>& sites = outline.sites;
  const auto add = [&](Range range, Site::Kind kind) {
    const auto holder = std::find_if(functions.begin(), functions.end(),
                                     [&](Range one) { return one.holds(range); });
    sites.push_back(
        {range, kind,
         holder == functions.end() ? -1 : static_cast<int>(holder - functions.begin())});
    return static_cast<int>(sites.size()) - 1;
  };
  for (const Node node : tree.root().descendants()) {
    check_in();
    if (node.is(kFunctions)) functions.push_back(node.range());
    const auto kind = kind_of_site(node, outline.edits);
    if (!kind || node.has_error() || holds_code(node)) continue;
    add(node.range(), *kind);
    sites.back().is_setting_test =
        kind == Site::Kind::condition &&
        any(node.descendants(), [](Node part) { return part.is(kAssignments); });
  }

  const int parsed = static_cast<int>(sites.size());
  std::map<Range, int> gaps;
  for (judge::Edit& edit : outline.edits) {
    check_in();
    if (!edit.fits_a_site) continue;
    if (edit.range.begin == edit.range.end) {
      if (!gaps.contains(edit.range)) gaps[edit.range] = add(edit.range, Site::Kind::gap);
      edit.site = gaps[edit.range];
      continue;
    }
    for (int site = 0; site < parsed; ++site) {  // outer ones come first
      if (sites[site].range.holds(edit.range)) edit.site = site;
    }
  }
}

}  // namespace gridmax::syntax
