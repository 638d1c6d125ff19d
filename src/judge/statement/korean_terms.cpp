#include "judge/statement/korean_terms.hpp"

#include <set>

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::statements {
namespace {

// Takes one step such as "의 원소" or "의 길이" from the start of `rest`.
bool take_part(const Reading& reading, Terms& run, std::string& rest) {
  const auto step = [&](std::string_view words) {
    const auto found = find(
        rest,
        "^ ?(?:배열|문자열)?(?:의|에 있는|에 담긴|에 들어 ?있는|를 구성하는|을 구성하는)? ?(?:" +
            std::string(words) + ')');
    if (found) rest = found->after;
    return found.has_value();
  };
  const auto change = [&](const auto& to) {
    std::transform(run.begin(), run.end(), run.begin(), to);
    return true;
  };
  const auto item = [&](const std::string& term) { return reading.item_of(term); };
  const auto length = [&](const std::string& term) { return reading.length_of(term); };
  const int levels = reading.levels_in(run.back());
  if (run.back().starts_with("len(") && step("(총 ?)?합(?!니)"))
    return change([](const std::string& term) { return "sum(" + term + ')'; });
  if (levels == 0) return step("(값|크기|범위|원소)들?(?=은|는|이|의| )");
  if (levels > 1 && step("(행과 열|가로와 세로|세로와 가로|가로, 세로|(가로|세로) 길이와 "
                         "(세로|가로)|한 변)의? ?(길이|크기|개수)")) {
    Terms sides;
    for (const std::string& term : run) append(sides, {length(term), length(item(term))});
    run = sides;
    return true;
  }
  if (levels > 1 && step(R"((행|세로|로우)( ?\([^)]*\))?의? ?(길이|크기|개수|수))"))
    return change(length);
  if (levels > 1 && step(R"((열|가로|컬럼)( ?\([^)]*\))?의? ?(길이|크기|개수|수))"))
    return change([&](const std::string& term) { return length(item(term)); });
  if (step("(원소의? ?)?(개수|갯수)|(전체 )?(길이|크기)|원소의? 수")) return change(length);
  if (reading.is_string(run.back()) && step("자릿수")) return change(length);
  if (!reading.is_text(run.back()) && step("(모든 )?((원소|수)들?의? ?)?(총 ?)?합(?!니)"))
    return change([](const std::string& term) { return "sum(" + term + ')'; });
  if (step("(각 |모든 )?(원소|행|요소|성분|튜플)들?")) return change(item);
  if (step("(각 |모든 )(문자열|단어|숫자|수|값|정수)들?") ||
      (levels > 1 && step("문자열들?(?=은|의)")))
    return change([&](const std::string& term) { return reading.words_of(term); });
  return step("(각|모든) {hangul}+?(?=은 |는 |의 )") && change(item);
}

// The first two syllables of each word, or the first alone before a particle.
std::set<std::string> stems_of(std::string text) {
  std::set<std::string> stems;
  for (const Match& word : take_all(text, "{hangul}+")) {
    const std::string stem =
        rewritten(word[0], "^({hangul}+?)들?(은|는|이|가|을|를|의|에|과|와|당)$", "$1")
            .substr(0, 6);
    if (!has(stem,
             "^(각|모든|수|개수|길이|배열|정수|담긴|담은|있|하|주어|매개|이하|이상|자연|크기|한|때|"
             "및)$"))
      stems.insert(stem);
  }
  return stems;
}

}  // namespace

std::string mark_korean(const Reading& reading, std::string sentence) {
  return reading.mark(std::move(sentence), [&](Terms& run, std::string& rest) {
    while (take_part(reading, run, rest)) {
    }
  });
}

Glossary::Glossary(const Reading& reading, const Sentences& description) : reading_(reading) {
  for (const Sentence& sentence : description) {
    std::string text = reading.mark(sentence.text, [](Terms& /*run*/, std::string& /*rest*/) {});
    std::string words;
    for (const Match& name : take_all(text, "{term}")) {
      if (name.before != ", ") words = name.before;
      if (reading.variable_of(name[1]) != nullptr)
        glosses_[reading.variable_of(name[1])->name] += ' ' + words;
    }
  }
}

Terms Glossary::likeliest(const Question& question, const Terms& candidates) const {
  const std::set<std::string> stems = stems_of(question.subject);
  Terms best;
  int most = 0;
  for (const std::string& term : candidates) {
    const constraints::Variable* variable = reading_.variable_of(term);
    std::string gloss = glosses_.contains(variable->name) ? glosses_.at(variable->name) : "";
    for (const auto& [alias, meaning] : reading_.aliases) {
      if (meaning == term) gloss += ' ' + alias;
    }
    int score = reading_.parameters.size() == 1 ? 1 : 0;
    for (const std::string& stem : stems_of(gloss.substr(0, kMostMatchedBytes)))
      score += stems.contains(stem) ? 2 : 0;
    if (any(question.context,
            [&](const std::string& one) { return reading_.variable_of(one) == variable; }))
      score += 5;
    // "컴퓨터의 개수 n" is a count itself, and a better one than the length of a list.
    if (score > 0 && question.is_count && variable->depth == 0 && has(gloss, "(수|길이|크기) ?$"))
      ++score;
    if (score > most) best.clear();
    most = std::max(most, score);
    if (score == most && score > 0) best.push_back(term);
  }
  const bool is_one = all(best, [&](const std::string& term) {
    return reading_.variable_of(term) == reading_.variable_of(best.front()) &&
           (best.size() == 1 || term.ends_with(']'));
  });
  return is_one || has(question.subject, "(^| )(두|세|모든) ") ? best : Terms{};
}

Terms Glossary::meant_by(const Question& question) const {
  const bool is_of_words = has(question.subject, "길이|글자|이름");
  Terms candidates;
  for (const constraints::Gap& gap : reading_.gaps()) {
    const constraints::Variable& variable = reading_.parameters[gap.variable];
    const bool is_length = gap.term.starts_with("len(");
    const bool is_word = is_length && std::ssize(gap.path) == variable.word_level();
    const bool suits = is_word     ? is_of_words || (question.is_count && gap.path.empty())
                       : is_length ? question.is_count && (gap.path.empty() || is_of_words)
                                   : !question.is_count || variable.depth == 0;
    if (gap.lack == constraints::Gap::Lack::most && suits && question.fits(gap.term))
      candidates.push_back(gap.term);
  }
  // The length of a word, and not that of the list of them.
  const auto is_word_length = [&](const std::string& term) {
    return term.starts_with("len(") && reading_.is_string(term.substr(4, term.size() - 5));
  };
  if (has(question.subject, "(단어|문자열|이름)의? ?길이") && any(candidates, is_word_length))
    candidates = those(candidates, is_word_length);
  if (has(question.subject, "(^| )두 수") && candidates.size() == 2) return candidates;
  if (has(question.subject, "모든 (원소|수|값|숫자)") && !question.is_count && !candidates.empty())
    return those(candidates, [](const std::string& term) { return term.ends_with(']'); });
  if (has(question.subject, "모든 문자열") ||
      (has(question.subject, "^ *(각|모든) 단어의 길이") && question.context.empty()))
    return those(candidates, is_word_length);
  return likeliest(question, candidates);
}

}  // namespace gridmax::statements
