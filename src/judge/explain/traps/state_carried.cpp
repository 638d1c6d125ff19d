#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/input/cut.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kMostBytesToSplit = 20'000;

// A test's own number, as in "#2" or "Case 2:", changes when it stands alone.
void add_unnumbered(std::string_view answer, std::vector<std::string>& tokens) {
  for (const std::string_view word : words(answer)) {
    std::string& token = tokens.emplace_back(word);
    if (word.starts_with('#') || word.ends_with(':')) std::erase_if(token, is_digit);
  }
}

/// What counts the lines of an input's outermost part.
std::optional<format::Dimension> tests_in(const format::Format& format,
                                          const format::Document& document) {
  const auto dimensions = dimensions_of(format, document);
  const bool counts_lines =
      !dimensions.empty() && any(format.grammar, [&](const format::Node& node) {
        return node.kind == format::Node::Kind::lines &&
               (node.id == dimensions[0].node || node.count.of == dimensions[0].node);
      });
  return counts_lines ? std::optional(dimensions[0]) : std::nullopt;
}

// The case in at most so many parts; or in none, unless their answers make up the whole answer.
// Nothing if it has no parts.
std::optional<std::vector<SharedCase>> parts_of(const Runner& runner, const format::Format& format,
                                                const Case& whole, std::int64_t most_parts) {
  const auto document =
      whole.input.size() > kMostBytesToSplit ? std::nullopt : format.read(whole.input);
  const auto tests = document ? tests_in(format, *document) : std::nullopt;
  if (!tests || tests->size < 2) return std::nullopt;
  const std::int64_t count = std::min(tests->size, most_parts);
  std::vector<SharedCase> parts;
  std::vector<std::string> apart;
  for (std::int64_t part = 0; part < count; ++part) {
    format::Document alone = *document;
    format::Dimension left = *tests;
    const std::int64_t end = (part + 1) * tests->size / count;
    cut(format, alone, left, {end, left.size}, format::Reindexing::none);
    left.size = end;
    cut(format, alone, left, {0, part * tests->size / count}, format::Reindexing::none);
    const SharedCase on = runner.task.make_case(runner.executor, format.write(alone), whole);
    if (!on || trimmed(on->answer).empty()) return std::nullopt;
    add_unnumbered(parts.emplace_back(on)->answer, apart);
  }
  std::vector<std::string> together;
  add_unnumbered(whole.answer, together);
  return apart == together ? parts : std::vector<SharedCase>{};
}

bool lacks_only_line_ends(const Trial& failure) {
  const auto run_together = [](std::string_view text) {
    std::string letters;
    for (const std::string_view word : words(text)) letters += word;
    return letters;
  };
  return run_together(failure.outcome.output) == run_together(failure.on->answer);
}

}  // namespace

// The answers of a tiny input's lines may make up its own by chance, so other inputs are split too.
Explanation state_carried(const Evidence& evidence) {
  constexpr std::int64_t kMostTests = 6;
  constexpr int kOthersToSplit = 6;
  const Runner& runner = evidence.runner;
  const Case& whole = *evidence.failure.trial.on;
  if (!evidence.failure.trial.is_faulty() || whole.input.size() > kMostBytesToSplit ||
      runner.source.driver || count_words(whole.answer) < 2 ||
      has(evidence.so_far.findings, Fact::unsteady) || lacks_only_line_ends(evidence.failure.trial))
    return {};
  const auto format = runner.task.format_of(runner.executor, whole);
  const auto tests = format ? parts_of(runner, *format, whole, kMostTests + 1) : std::nullopt;
  const auto passes = [&](const SharedCase& on) {
    return runner.run(on, evidence.judgement.patience()).passes();
  };
  if (!tests || tests->empty() || std::ssize(*tests) > kMostTests || !all(*tests, passes))
    return {};
  for (int split = 0; const Trial& other : evidence.independent_trials()) {
    const auto halves =
        split < kOthersToSplit ? parts_of(runner, *format, *other.on, 2) : std::nullopt;
    if (halves && halves->empty()) return {};
    split += halves ? 1 : 0;
  }
  return {{{Fact::state_carried, {std::int64_t{std::ssize(*tests)}}}}};
}

}  // namespace gridmax::judge
