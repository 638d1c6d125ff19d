#include "judge/statement/statement.hpp"

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/limits/draft.hpp"
#include "judge/limits/generator.hpp"
#include "judge/statement/examples.hpp"
#include "judge/statement/languages.hpp"

namespace gridmax::statements {
namespace {

using judge::ProblemSpec;

bool says(const Sentences& sentences, std::string_view pattern) {
  return any(sentences, [&](const Sentence& one) { return has(lower_case(one.text), pattern); });
}

void add_part(std::string_view title, const Rules& lines, std::string& text) {
  if (!lines.empty() && !title.empty()) text += formatted("  # {}\n", title);
  for (const std::string& line : lines) text += "  " + line + '\n';
}

// Where a sentence was not understood, the examples may show what it asks.
void guess_at_unread(std::span<const std::string> unread, const Rules& overlaps, Reading& reading) {
  Reading trial = reading;
  trial.accept(overlaps);
  const constraints::Constraints limits = trial.limits();
  if (!overlaps.empty() && trial.gaps().empty() && constraints::Generator(limits, {}).make({}))
    reading.accept(overlaps);
  const std::string all = lower_case(join(unread, " ")).substr(0, kMostMatchedBytes);
  for (const constraints::Variable& list : reading.parameters) {
    if (list.word_level() == 0) continue;
    if (has(all, "중복[^.]*(않|없)|(서로|모두) 다릅|유일|distinct|unique"))
      reading.accept({"distinct " + list.name});
    if (has(all, "정렬|차순|sorted")) reading.accept({"sorted " + list.name});
  }
  if (!has(all, "트리|연결|tree|connected")) return;
  if (!reading.accept({reading.graph_rule("tree")}))
    reading.accept({reading.graph_rule("connected")});
}

void read_limits(const Sections& sections, const Examples& examples, Language language,
                 ProblemSpec& spec) {
  const auto parameters = constraints::parameters_of(examples.parameters, examples.inputs);
  if (!parameters) {
    for (const Sentence& one : sections.limits) spec.unchecked.push_back(verbatim(one.text));
    return;
  }
  Reading reading(*parameters, examples.inputs);
  const bool is_korean = says(sections.limits, "{hangul}") ||
                         says(sections.description, "{hangul}+ {hangul}+ {hangul}+다");
  std::vector<std::string> unread =
      is_korean ? read_korean(sections, reading) : read_english(sections, reading);
  const Rules stated = reading.rules;
  const Rules habits = habits_of_examples(reading);
  reading.accept(habits);
  Rules overlaps;
  for (const std::string& sentence : unread) spec.unchecked.push_back(verbatim(sentence));
  for (const std::string& rule : unexplained_overlaps(reading)) {
    spec.unchecked.push_back(
        worded({"Every example keeps `{0}`, for a reason that was not understood.",
                "모든 예제가 `{0}` 조건을 지키는데 그 까닭을 이해하지 못했습니다."},
               rule));
    overlaps.push_back(rule);
  }
  std::string last;
  for (const constraints::Gap& gap : reading.gaps()) {
    if (std::exchange(last, gap.term) == gap.term) continue;
    spec.unchecked.push_back(
        worded(gap.lack == constraints::Gap::Lack::letters
                   ? Phrase{"The letters of {0} were not found.",
                            "{0}에 올 수 있는 글자를 찾지 못했습니다."}
                   : Phrase{"The range of {0} was not found.", "{0}의 범위를 찾지 못했습니다."},
               gap.term));
  }
  const auto known = std::ssize(reading.rules);
  // Closing one gap may open others, as when rows turn out to be tuples.
  for (int round = 0; round < 3; ++round)
    reading.accept(guessed_rules(reading.limits(), reading.examples));
  guess_at_unread(unread, overlaps, reading);

  std::string text = "limits\n";
  add_part("", stated, text);
  add_part(
      Phrase{"Not stated, but so in every example:", "적혀 있지 않지만 모든 예제가 지키는 것:"}.in(
          language),
      habits, text);
  add_part(Phrase{"Guessed from the examples:", "예제를 보고 짐작한 것:"}.in(language),
           {reading.rules.begin() + known, reading.rules.end()}, text);
  for (std::string& sentence : unread) sentence = "#   " + printable(sentence);
  add_part(Phrase{"Not understood:", "이해하지 못한 문장:"}.in(language), unread, text);
  if (!reading.gaps().empty()) return;
  spec.constraints =
      std::make_shared<constraints::Constraints>(constraints::parse(text, "", *parameters));
  spec.limits_standing =
      spec.unchecked.empty() ? ProblemSpec::Standing::stated : ProblemSpec::Standing::partly_stated;
}

}  // namespace

bool has_examples(std::string_view page) {
  const Examples examples = examples_in(sections_of(blocks_of(page)));
  return !examples.inputs.empty() || examples.unread > 0;
}

void add_statement(std::string_view page, const std::string& file, Language language,
                   ProblemSpec& spec) {
  constexpr std::size_t kMostSentences = 150;
  const Sections sections = sections_of(blocks_of(page));
  const Examples examples = examples_in(sections);
  if (examples.inputs.empty() && spec.cases.empty()) {
    throw error(
        examples.unread > 0
            ? Phrase{"{0}: its examples are not calls of one function with plain values, so "
                     "gridmax cannot judge it",
                     "{0}: 예제가 함수 하나에 값을 넘기는 꼴이 아니어서 채점할 수 없습니다"}
            : Phrase{"{0}: no examples were found in it. Copy the whole statement, with its "
                     "examples",
                     "{0}: 입출력 예를 찾지 못했습니다. 입출력 예까지 문제 전체를 복사해 주세요"},
        printable(file));
  }
  if (sections.limits.size() > kMostSentences || sections.description.size() > 10 * kMostSentences)
    throw error({"{0} is too long for a statement", "{0}: 문제 설명이 너무 깁니다"},
                printable(file));
  if (examples.unread > 0) {
    spec.warnings.push_back(
        worded({"{0}: {1} example<s> could not be read", "{0}: 예제 {1}개를 읽지 못했습니다"},
               printable(file), examples.unread));
  }
  for (std::size_t at = 0; at < examples.inputs.size(); ++at) {
    spec.cases.insert(spec.cases.begin() + static_cast<std::ptrdiff_t>(at),
                      ProblemSpec::StoredCase::of(formatted("{} #{}", file, at + 1),
                                                  examples.inputs[at], examples.answers[at]));
  }
  spec.needs_checker |= says(sections.description,
                             "return any (?!order)|any of them|any (valid|such|one) \\w+ (is|will "
                             "be) accepted|아무거나|아무 것이나");
  if (!examples.are_calls) {
    for (const Sentence& one : sections.limits) spec.unchecked.push_back(verbatim(one.text));
    return;
  }
  spec.function = {examples.parameters,
                   says(sections.description, "in any order|order .*does not matter")};
  read_limits(sections, examples, language, spec);
}

void add_listed_cases(std::string_view text, const std::string& file, ProblemSpec& spec) {
  std::vector<std::array<std::string, 2>> listed;
  std::string* open = nullptr;
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view word = trimmed(line);
    if (word == "input:") {
      open = listed.emplace_back().data();
    } else if (word == "output:" && !listed.empty()) {
      open = &listed.back()[1];
    } else if (open != nullptr && !word.empty()) {
      *open += as_json(word).value_or(std::string(word)) + '\n';
    }
  }
  for (std::size_t at = 0; at < listed.size(); ++at) {
    const auto is_same = [&](const ProblemSpec::StoredCase& one) {
      return one.input() == listed[at][0];
    };
    if (!listed[at][1].empty() && !any(spec.cases, is_same))
      spec.cases.push_back(ProblemSpec::StoredCase::of(
          formatted("{} #{}", file, at + 1), listed[at][0], std::string(trimmed(listed[at][1]))));
  }
}

}  // namespace gridmax::statements
