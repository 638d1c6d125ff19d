#include "judge/syntax/variables.hpp"

#include <algorithm>

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

constexpr std::string_view kWrappers =
    "pattern_list tuple_pattern list_pattern array_pattern array_declarator pointer_declarator "
    "reference_declarator init_declarator structured_binding_declarator variable_declarator";
constexpr std::string_view kParameters =
    "parameter_declaration optional_parameter_declaration formal_parameter parameters "
    "formal_parameters lambda_parameters "
    "default_parameter typed_parameter arrow_function";
constexpr std::string_view kDeclarations =
    "declaration local_variable_declaration lexical_declaration variable_declaration "
    "field_declaration preproc_def";
constexpr std::string_view kLoopHeads =
    "for_range_loop enhanced_for_statement for_in_statement for_in_clause";

bool names_member(Node name) {
  const Node above = name.parent();
  return (above.is(kMembers) && above.field("field attribute property") == name) ||
         (above.is("method_invocation keyword_argument") && above.field("name") == name) ||
         above.is("qualified_identifier");
}

// Where the run of fields that ends with this one begins. Their initializers cannot read it.
std::size_t fields_before(Node field) {
  std::size_t start = field.range().begin;
  const std::vector<Node> members = field.parent().parts();
  for (auto one = std::find(members.rbegin(), members.rend(), field);
       one != members.rend() && one->is("field_declaration"); ++one)
    start = one->range().begin;
  return start;
}

std::string kind_of_type(std::string_view type) {
  std::string kind;
  for (const std::string_view word : words(type.substr(0, type.find('[')))) {
    const bool is_whole =
        is_among(word, "int long short unsigned signed ll lld size_t int64_t auto var");
    if (!is_whole || kind != kWhole) kind += is_whole ? kWhole : word;
  }
  for (const char letter : type) kind += letter == '[' ? "[]" : "";
  return kind.empty() ? std::string(kWhole) : kind;
}

// Such as `1e9`, which looks whole, or `(1e9 + 7)`.
bool is_real_number(std::string_view value) {
  const std::size_t mark = value.find_first_not_of("(-0123456789");
  return mark != std::string_view::npos && mark > 0 && is_digit(value[mark - 1]) &&
         contains(".eE", value.substr(mark, 1));
}

}  // namespace

Variables::Variables(const Tree& tree) : tree_(tree) {
  std::vector<Node> names = tree.root().descendants();
  std::erase_if(names, [](Node node) { return !node.is("identifier") || names_member(node); });
  for (const Node name : names) note_usage(name);
  for (const Node name : names) declare(name);
  for (const Node name : names) note_first_value(name);
}

// Java refuses to read a variable before it is set.
void Variables::note_first_value(Node name) {
  const Variable* used = used_by(name);
  if (used == nullptr || !used->starts_unset || used->unready.end < used->scope.end) return;
  for (auto [one, end] = by_name_.equal_range(name.text()); one != end; ++one) {
    if (&one->second == used) one->second.unready.end = name.parent().range().end;
  }
}

void Variables::note_usage(Node name) {
  int depth = 0;
  Node whole = name;
  for (; indexed_by(whole.parent()) == whole; whole = whole.parent()) ++depth;
  const Node above = whole.parent();
  const Node value = above.field("left name") == whole ? above.field("right value") : Node();
  if (above.is(kMembers) ||
      (above.is("for_statement for_in_statement for_in_clause") && above.field("right") == whole) ||
      (!above.is("for_statement for_in_statement for_in_clause") &&
       value.is("list list_comprehension array dictionary set tuple object new_expression"))) {
    ++depth;
  }
  if (above.is(kCalls)) depth = 9;  // a function is like no table
  depths_[name.text()] = std::max(depths_[name.text()], depth);
}

void Variables::declare(Node name) {
  Node part = name;
  std::string indexes;
  bool has_value = false;
  for (; part.parent().is(kWrappers) && part != part.parent().field("value size");
       part = part.parent()) {
    if (part.parent().is("array_declarator pointer_declarator")) indexes += "[]";
    const std::string_view dimensions = part.parent().field("dimensions").text();
    for (const char letter : dimensions) indexes += letter == '[' ? "[]" : "";
    has_value = has_value || part.parent().field("value");
  }
  const Node holder = part.parent();
  if (part == holder.field("value right default_value") || part == holder.field("body")) return;
  const bool is_assigned = tree_.is_python() && holder.is("assignment for_statement");
  Node scope;
  if (holder.is(kParameters)) {
    scope = holder.is(kFunctions) ? holder : holder.inside(kFunctions);
  } else if (holder.is(kLoopHeads)) {
    scope = holder.is("for_in_clause") ? holder.parent() : holder;
  } else if (is_assigned) {
    scope = holder.inside("function_definition module");
  } else if (holder.is(kDeclarations)) {
    scope = holder.is("variable_declaration") ? holder.inside(kFunctions) : holder.parent();
    if (!scope) scope = tree_.root();
  }
  if (!scope) return;
  if (!holder.is("assignment")) declaring_.insert(name.range().begin);

  Variable variable{name.text(), kind_of_type(holder.field("type").text()) + indexes, scope.range(),
                    holder.field("type").text()};
  variable.is_local = scope.is(kFunctions) || scope.inside(kFunctions);
  if (!tree_.is_typed()) {
    variable.kind = kWhole;
    for (int depth = depths_[name.text()]; depth > 0; --depth) variable.kind += "[]";
  }
  variable.starts_unset = holder.is("local_variable_declaration") && !has_value;
  const bool may_call_itself = part.field("value").is(kFunctions);
  if (tree_.is_typed() && holder.is(kDeclarations) && !may_call_itself)
    variable.unready = {name.range().begin, (variable.starts_unset ? scope : part).range().end};
  if (tree_.is_typed() && holder.is(kLoopHeads))
    variable.unready = {name.range().begin, holder.field("right value").range().end};
  if (tree_.is_java() && holder.is("field_declaration") && !may_call_itself)
    variable.unready.begin = fields_before(holder);
  variable.is_macro = holder.is("preproc_def");
  variable.is_constant =
      variable.is_macro || any(holder.parts(), [](Node one) {
        return one.is("modifiers type_qualifier") && any(words(one.text()), [](auto word) {
                 return is_among(word, "final const constexpr");
               });
      });
  if (variable.is_macro &&
      (!any(holder.field("value").text(), is_digit) || contains(holder.text(), ";")))
    variable.kind = variable.name;
  if (variable.is_macro && is_real_number(trimmed(holder.field("value").text())))
    variable.type = "double";
  const bool is_seen_from_its_place =
      tree_.is_c() || (variable.is_local && !holder.is("for_in_clause"));
  if (is_seen_from_its_place) variable.scope.begin = name.range().begin;
  by_name_.emplace(variable.name, std::move(variable));
}

const Variable* Variables::find(std::string_view name, Range inner) const {
  const Variable* innermost = nullptr;
  for (auto [one, end] = by_name_.equal_range(name); one != end; ++one) {
    const Range scope = one->second.scope;
    if (scope.holds(inner) && scope != inner &&
        (innermost == nullptr || innermost->scope.holds(scope))) {
      innermost = &one->second;
    }
  }
  return innermost;
}

std::vector<const Variable*> Variables::visible_at(std::size_t place) const {
  std::vector<const Variable*> all;
  for (auto one = by_name_.begin(); one != by_name_.end(); one = by_name_.upper_bound(one->first)) {
    const Variable* variable = find(one->first, place);
    if (variable != nullptr && !variable->unready.holds({place, place + 1}))
      all.push_back(variable);
  }
  return all;
}

const Variable* Variables::used_by(Node node) const {
  if (!node.is("identifier") || declaring_.contains(node.range().begin) || names_member(node))
    return nullptr;
  return find(node.text(), node.range().begin);
}

bool Variables::are_visible(Node node, std::size_t place) const {
  const std::vector<Node> all = node.descendants();
  return std::all_of(all.begin(), all.end(), [&](Node one) {
    const Variable* used = used_by(one);
    if (used == nullptr || node.range().holds(used->scope)) return true;
    const Variable* there = find(used->name, place);
    const bool is_set = one.parent().is(kAssignments) && one.parent().field("left") == one &&
                        one.parent().field("operator").text() == "=";
    return there != nullptr && there->kind == used->kind &&
           (is_set || !there->unready.holds({place, place + 1}));
  });
}

}  // namespace gridmax::syntax
