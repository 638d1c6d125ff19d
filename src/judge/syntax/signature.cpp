#include "judge/syntax/signature.hpp"

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

using judge::function::Parameter;
using judge::function::Signature;
using judge::function::Type;

constexpr std::string_view kInputNames =
    "stdin cin scanf getchar fgets readline readLine readln readFileSync";

// `around` holds the stars and brackets of a C declaration.
Type type_in(const Tree& tree, Node declared, std::string_view around) {
  Type type{std::string(declared.text())};
  if (tree.is_c())
    type.pointers = static_cast<int>(std::count_if(
        around.begin(), around.end(), [](char one) { return one == '*' || one == '['; }));
  return type;
}

Parameter parameter_of(const Tree& tree, Node declaration) {
  const Node declarator = declaration.field("declarator name left");
  const std::vector<Node> nodes = (declarator ? declarator : declaration).descendants();
  const auto name =
      std::find_if(nodes.begin(), nodes.end(), [](Node one) { return one.is("identifier"); });
  const std::string_view text = declarator.text();
  return {.name = std::string(name == nodes.end() ? "" : name->text()),
          .type = type_in(tree, declaration.field("type"), text),
          .is_contiguous = contains(text, "][") || contains(text, ")[")};
}

// LeetCode's JavaScript has its types in the comment before it.
Type documented_type(const Tree& tree, Node function) {
  const std::string_view before = tree.source().substr(0, function.range().begin);
  const std::string_view comment = before.substr(std::min(before.rfind("/**"), before.size()));
  if (comment.find_first_of(";}", comment.find("*/")) != std::string_view::npos)
    return {};  // another's
  for (const std::string name : {"ListNode", "TreeNode", "_Node", "Node", "void"}) {
    if (contains(comment, "{" + name)) return {name};
  }
  return {};
}

Signature signature_of(const Tree& tree, Node function, judge::SourceLanguage language) {
  const Node declarator = function.field("declarator");
  Signature signature{
      .name = std::string(name_of(function).text()),
      .result = language == judge::SourceLanguage::javascript
                    ? documented_type(tree, function)
                    : type_in(tree, function.field("type return_type"),
                              declarator.text().substr(0, declarator.text().find('('))),
      .is_method = static_cast<bool>(
          function.inside("class_definition class_declaration class_specifier struct_specifier"))};
  if (language == judge::SourceLanguage::java)
    signature.owner = function.inside("class_declaration").field("name").text();
  const Node list = parameters_of(function);
  for (const Node one : list ? list.parts() : std::vector{function.field("parameter")}) {
    const Parameter parameter = parameter_of(tree, one);
    if (parameter.name.empty() || (parameter.name == "self" && signature.is_method)) continue;
    Parameter* last = signature.parameters.empty() ? nullptr : &signature.parameters.back();
    const bool is_size = language == judge::SourceLanguage::c && last != nullptr &&
                         last->type.pointers > last->sizes &&
                         (parameter.name.ends_with("_len") || parameter.name.ends_with("_rows") ||
                          parameter.name.ends_with("_cols") || parameter.type.name == "size_t");
    if (is_size)
      ++last->sizes;
    else
      signature.parameters.push_back(parameter);
  }
  return signature;
}

// Whether a site could call it: it is `solution`, a method of class Solution, or in JavaScript any.
bool is_offered(Node function, judge::SourceLanguage language) {
  const std::string_view name = name_of(function).text();
  const Node owner =
      function.inside("class_definition class_declaration class_specifier struct_specifier");
  if (function.inside(kFunctions) || name.empty() || name.starts_with("__") ||
      is_among(name, "main Solution"))
    return false;
  if (language == judge::SourceLanguage::javascript) return !owner;
  // An IDE wants each of a project's classes to have a name of its own.
  if (language == judge::SourceLanguage::java && name == "solution")
    return owner && !owner.inside("class_declaration");
  return owner ? owner.field("name").text() == "Solution" : name == "solution";
}

bool reads_input(const Tree& tree) {
  return any(tree.root().descendants(), [](Node one) {
    const bool is_input_call = one.is(kCalls) && (one.field("function").text() == "input" ||
                                                  one.text().starts_with("open(0"));
    return is_input_call || is_among(one.text(), kInputNames) || one.text() == "System.in" ||
           (one.is("string") &&
            is_among(one.text().substr(1, one.text().size() - 2), "fs readline"));
  });
}

// There is no grammar for it, but its parameters are plain: `fun solution(name: Type, ...): Type`.
std::optional<Signature> kotlin_signature(std::string_view source) {
  const std::size_t start = source.find("fun solution");
  const std::size_t open = source.find('(', start);
  if (open == std::string_view::npos) return std::nullopt;
  Signature signature{.is_method = true,
                      .reads_input = contains(source, "System.`in`") ||
                                     contains(source, "readLine(") || contains(source, "readln(")};
  for (const std::string_view one :
       split(source.substr(open + 1, source.find(')', open) - open - 1), ',')) {
    const auto sides = split(one, ':');
    if (sides.size() == 2)
      signature.parameters.push_back(
          {std::string(trimmed(sides[0])), {std::string(trimmed(sides[1]))}});
  }
  return signature;
}

}  // namespace

std::optional<Signature> signature_in(std::string_view source, judge::SourceLanguage language,
                                      std::span<const std::string> names) {
  if (language == judge::SourceLanguage::kotlin) return kotlin_signature(source);
  const Tree tree(source, language);
  const std::vector<Node> nodes = tree.root().descendants();
  std::optional<Signature> best;
  int most = -1;
  for (const Node function : nodes) {
    if (!function.is(kFunctions) || !is_offered(function, language)) continue;
    Signature one = signature_of(tree, function, language);
    const bool is_helper = any(nodes, [&](Node call) {
      return call.is(kCalls) && name_of(call).text() == one.name && call.inside(kFunctions) &&
             !function.range().holds(call.range());
    });
    const bool is_as_named =
        std::equal(names.begin(), names.end(), one.parameters.begin(), one.parameters.end(),
                   [](auto& name, auto& parameter) { return name == parameter.name; });
    const int merit = (one.name == "solution" ? 16 : 0) + (one.owner == "Solution" ? 8 : 0) +
                      (one.parameters.size() == names.size() ? 4 : 0) + (is_helper ? 0 : 2) +
                      (is_as_named ? 1 : 0);
    // In a script, a later definition takes the place of an earlier one.
    if (merit > most || (merit == most && !tree.is_typed() && one.name == best->name))
      best = std::move(one);
    most = std::max(most, merit);
  }
  if (best) best->reads_input = reads_input(tree);
  return best;
}

}  // namespace gridmax::syntax
