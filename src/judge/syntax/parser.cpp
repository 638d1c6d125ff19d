#include "gridmax/parser.hpp"

#include <algorithm>

#include "judge/syntax/proposals.hpp"
#include "judge/syntax/sites.hpp"

namespace gridmax::syntax {
namespace {

class TreeSitterParser final : public judge::Parser {
 public:
  [[nodiscard]] judge::Outline outline(std::string_view source,
                                       judge::SourceLanguage language) const override {
    // Finding the edits takes time that grows faster than the source, and they would be too many.
    constexpr std::size_t kMostNodes = 12'000;
    constexpr std::size_t kMostBytes = 200'000;
    if (source.size() > kMostBytes) return {};
    const Tree tree(source, language);
    const std::vector<Node> nodes = tree.root().descendants();
    if (!tree.root() || nodes.size() > kMostNodes) return {};

    Proposals proposals(tree);
    propose_expressions(proposals);
    propose_statements(proposals);
    propose_declarations(proposals);
    judge::Outline outline = proposals.finish();
    if (tree.is_typed()) place_in_sites(tree, outline);
    for (const Node node : nodes) {
      const bool is_in_block =
          node.parent().is(kBlocks) && !(tree.is_java() && node.parent().is("program"));
      if (is_in_block && !node.parent().has_error() &&
          !node.is("case_statement import_statement hash_bang_line") &&
          !node.type().starts_with("preproc")) {
        outline.statements.push_back({node.range().begin, node.line()});
      }
    }
    return outline;
  }
};

}  // namespace
}  // namespace gridmax::syntax

const gridmax::judge::Parser& gridmax::judge::parser() {
  static const syntax::TreeSitterParser parser;
  return parser;
}
