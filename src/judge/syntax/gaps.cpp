#include "judge/syntax/gaps.hpp"

#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

void add_gaps(const Tree& tree, Node block, std::vector<Gap>& gaps) {
  const std::string_view source = tree.source();
  const std::string line_end = line_end_of(tree);
  const std::vector<Node> all = block.parts();
  for (std::size_t at = 0; at < all.size(); ++at) {
    const Node one = all[at];
    const auto indent = indent_of(tree, one);
    if (one.has_error() || (tree.is_python() && !indent) ||
        one.is("case_statement labeled_statement"))
      continue;
    const std::string apart = indent ? line_end + *indent : " ";
    if (at == 0 && block.parent()) gaps.push_back({block, {}, one, one.range().begin, "", apart});
    const bool lacks_semicolon =
        !tree.is_python() && !one.text().ends_with(';') && !one.text().ends_with('}');
    if (one.is(kJumps) || one.is(kFunctions) || one.type().starts_with("import") ||
        one.type().starts_with("preproc"))
      continue;
    std::size_t place = one.range().end;
    const std::size_t end = std::min(source.find_first_of("\r\n", place), source.size());
    const std::string_view rest = trimmed(Range{place, end}.in(source));
    if (rest.empty() || rest.starts_with(tree.is_python() ? "#" : "//")) place = end;
    gaps.push_back({block, one, at + 1 < all.size() ? all[at + 1] : Node(), place, apart, ""});
    if (lacks_semicolon && !indent) gaps.pop_back();
  }
}

}  // namespace

std::vector<Gap> gaps_of(const Tree& tree) {
  std::vector<Gap> gaps;
  for (const Node node : tree.root().descendants()) {
    if (node.is(kBlocks) && !(node.is("program") && tree.is_java())) add_gaps(tree, node, gaps);
  }
  return gaps;
}

std::string line_end_of(const Tree& tree) {
  return contains(tree.source(), "\r\n") ? "\r\n" : "\n";
}

std::optional<std::string> indent_of(const Tree& tree, Node node) {
  const std::string_view before = tree.source().substr(0, node.range().begin);
  const std::string_view start = before.substr(before.rfind('\n') + 1);
  return trimmed(start).empty() ? std::optional(std::string(start)) : std::nullopt;
}

}  // namespace gridmax::syntax
