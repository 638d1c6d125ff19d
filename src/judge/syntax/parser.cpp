#include "gridmax/parser.hpp"

#include <algorithm>

#include "judge/syntax/comparators.hpp"
#include "judge/syntax/fixed_arrays.hpp"
#include "judge/syntax/hazards.hpp"
#include "judge/syntax/idle_code.hpp"
#include "judge/syntax/instrument.hpp"
#include "judge/syntax/proposals.hpp"
#include "judge/syntax/signature.hpp"
#include "judge/syntax/sites.hpp"
#include "judge/syntax/slow_operations.hpp"
#include "judge/syntax/watch.hpp"

namespace gridmax::syntax {
namespace {

bool is_too_large(const Tree& tree) {
  return tree.depth() > judge::kMostSyntaxDepth ||
         std::ssize(tree.root().descendants()) > judge::kMostSyntaxNodes;
}

class TreeSitterParser final : public judge::Parser {
 public:
  [[nodiscard]] judge::Outline outline(std::string_view source, judge::SourceLanguage language,
                                       const std::function<void()>& check_in,
                                       const judge::Symptom& symptom) const override {
    if (std::ssize(source) > judge::kMostSourceBytes) return {.is_too_large = true};
    const Tree tree(source, language);
    if (!tree.root()) return {};
    if (is_too_large(tree)) return {.is_too_large = true};

    Proposals proposals(tree, check_in);
    propose_expressions(proposals);
    propose_statements(proposals);
    propose_declarations(proposals);
    propose_widenings(proposals);
    propose_fraction_edits(proposals);
    propose_idioms(proposals);
    propose_orderings(proposals);
    propose_loop_edits(proposals);
    propose_start_marks(proposals);
    propose_union_find_edits(proposals);
    propose_brackets(proposals);
    propose_table_edits(proposals);
    propose_remedies(proposals, symptom);
    propose_other_moduli(proposals, symptom);
    propose_stream_edits(proposals, symptom);
    propose_standard_streams(proposals);
    propose_scope_edits(proposals);
    propose_pitfall_edits(proposals);
    propose_container_edits(proposals);
    propose_branch_edits(proposals);
    propose_early_answers(proposals, symptom.expected);
    judge::Outline outline = proposals.finish();
    outline.hazard = first_hazard(tree);
    outline.slow_operations = slow_operations(proposals);
    outline.idle_code = idle_code_in(tree);
    outline.comparisons = comparisons_of_sorts(tree);
    outline.fixed_arrays = fixed_arrays_of(tree, proposals.variables);
    if (tree.is_typed()) place_in_sites(tree, outline, check_in);
    for (const Node node : tree.root().descendants()) {
      if (node.is("if_statement")) outline.branches.insert(node.range().begin);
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

  [[nodiscard]] bool is_harmless(std::string_view source,
                                 judge::SourceLanguage language) const override {
    if (std::ssize(source) > judge::kMostSourceBytes) return false;
    const Tree tree(source, language);
    return tree.root() && !is_too_large(tree) && first_hazard(tree).empty();
  }

  [[nodiscard]] std::optional<judge::function::Signature> signature(
      std::string_view source, judge::SourceLanguage language,
      std::span<const std::string> names) const override {
    return signature_in(source, language, names);
  }

  [[nodiscard]] judge::Instrumented instrumented(std::string_view source,
                                                 judge::SourceLanguage language,
                                                 bool shows_values) const override {
    return instrument(Tree(source, language), shows_values);
  }

  [[nodiscard]] judge::Watched watched(std::string_view source,
                                       judge::SourceLanguage language) const override {
    return watch(Tree(source, language));
  }
};

}  // namespace
}  // namespace gridmax::syntax

const gridmax::judge::Parser& gridmax::judge::parser() {
  static const syntax::TreeSitterParser parser;
  return parser;
}
