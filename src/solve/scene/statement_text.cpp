#include "solve/scene/statement_text.hpp"

#include "base/formatted.hpp"

namespace gridmax::scene {

Statement localise(const StatementText& text, const Phrase& title,
                   const std::optional<Allowance>& allowance, Language language) {
  const auto paragraphs = [&](const std::vector<Text>& all) {
    std::vector<std::string> texts;
    texts.reserve(all.size());
    for (const Text& one : all) texts.push_back(one.in(language));
    return texts;
  };
  Statement statement{.language = language,
                      .title = say(language, title),
                      .story = paragraphs(text.story),
                      .input = {say(language, {"Input", "입력"}), paragraphs({text.input})},
                      .output = {say(language, {"Output", "출력"}), paragraphs({text.output})},
                      .limits = {say(language, {"Limits", "제한"}), paragraphs(text.limits)},
                      .samples = text.samples,
                      .credit = text.credit.in(language)};
  if (!allowance) return statement;
  constexpr Phrase kByLanguage{
      "Time: {0:g} s. Memory: {2} MB. Languages other than C and C++ get Baekjoon's extra time and "
      "memory.",
      "시간: {0:g}초. 메모리: {2} MB. C와 C++ 외의 언어에는 백준의 추가 시간과 추가 메모리를 "
      "줍니다."};
  constexpr Phrase kTwoTimes{
      "Time: {0:g} s for C and C++, {1:g} s for other languages. Memory: {2} MB.",
      "시간: C와 C++는 {0:g}초, 그 밖의 언어는 {1:g}초. 메모리: {2} MB."};
  statement.limits.paragraphs.push_back(
      say(language, allowance->has_baekjoon_extras ? kByLanguage : kTwoTimes,
          allowance->native_time.count(), allowance->other_time.count(), allowance->megabytes));
  return statement;
}

}  // namespace gridmax::scene
