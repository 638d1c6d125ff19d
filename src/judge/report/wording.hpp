#pragma once

#include "gridmax/judge.hpp"
#include "judge/explain/result.hpp"

// The one place where the judge's results become sentences.
namespace gridmax::report {

judge::Finding in_words(const judge::Observation& observation, Language language);
judge::Report in_words(const judge::Result& result, const judge::Task& task, Language language);
/// Of `run_solution`: its counterexample is the run, with all that it printed.
judge::Report run_in_words(const judge::Result& result, const judge::Task& task, Language language);
/// For a student who has no source, or these several.
judge::Report without_submission(std::span<const std::string> rivals, Language language);

/// With three digits or so.
std::string seconds_text(Seconds time);

/// As a heading, such as "Wrong answer".
Phrase title_of(judge::Verdict verdict);
/// That, unless there is a disagreement.
Phrase headline_of(const judge::Report& report);
inline constexpr Phrase kDoubt{
    "It passes the given cases. It is wrong if the problem allows the input below, so check that "
    "against these, which gridmax could not:",
    "주어진 케이스는 모두 통과했습니다. 아래 입력이 문제의 조건에 맞는다면 틀린 풀이입니다. "
    "gridmax가 "
    "확인하지 못한 다음 조건을 직접 확인하세요:"};
/// With its disagreement, if it has one, in a counterexample's place, to be shown as that would be.
judge::Report as_failure(judge::Report report);
/// Names the references that the user did not. Empty if there are none.
std::string references_text(const judge::Report& report);

}  // namespace gridmax::report
