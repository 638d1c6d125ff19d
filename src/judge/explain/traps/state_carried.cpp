#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/input/cut.hpp"

namespace gridmax::judge {
namespace {

// A test's own number, as in "#2" or "Case 2:", changes when it stands alone.
void add_unnumbered(std::string_view answer, std::vector<std::string>& tokens) {
  for (const std::string_view word : words(answer)) {
    std::string& token = tokens.emplace_back(word);
    if (word.starts_with('#') || word.ends_with(':')) std::erase_if(token, is_digit);
  }
}

}  // namespace

// The parts are tests of their own if their answers, one after another, are the whole answer.
Explanation state_carried(const Evidence& evidence) {
  constexpr std::int64_t kMostTests = 6;
  constexpr std::size_t kMostBytes = 20'000;
  const Runner& runner = evidence.runner;
  const Case& whole = *evidence.failure.trial.on;
  if (!evidence.failure.trial.is_faulty() || whole.input.size() > kMostBytes ||
      count_words(whole.answer) < 2 || has(evidence.so_far.findings, Fact::unsteady))
    return {};
  const auto format = runner.task.format_of(runner.executor, whole);
  const auto document = format ? format::parse(format->grammar, whole.input) : std::nullopt;
  const auto dimensions =
      document ? dimensions_of(*format, *document) : std::vector<format::Dimension>{};
  if (dimensions.empty() || dimensions[0].size < 2 || dimensions[0].size > kMostTests) return {};
  const bool counts_lines =
      std::any_of(format->grammar.begin(), format->grammar.end(), [&](const format::Node& node) {
        return node.kind == format::Node::Kind::lines &&
               (node.id == dimensions[0].node || node.count.of == dimensions[0].node);
      });
  if (!counts_lines) return {};

  std::vector<std::string> apart;
  for (std::int64_t test = 0; test < dimensions[0].size; ++test) {
    format::Document alone = *document;
    format::Dimension tests = dimensions[0];
    cut(*format, alone, tests, {test + 1, tests.size}, format::Reindexing::none);
    tests.size = test + 1;
    cut(*format, alone, tests, {0, test}, format::Reindexing::none);
    const SharedCase on =
        runner.task.make_case(runner.executor, to_text(format->grammar, alone), whole);
    if (!on || trimmed(on->answer).empty() ||
        !runner.run(on, evidence.judgement.patience()).passes())
      return {};
    add_unnumbered(on->answer, apart);
  }
  std::vector<std::string> together;
  add_unnumbered(whole.answer, together);
  if (apart != together) return {};
  return {{{Fact::state_carried, {dimensions[0].size}}}};
}

}  // namespace gridmax::judge
