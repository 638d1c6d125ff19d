#pragma once

#include "gridmax/judge.hpp"
#include "judge/explain/result.hpp"

// The one place where the judge's results become sentences.
namespace gridmax::report {

judge::Finding in_words(const judge::Observation& observation, Language language);
judge::Report in_words(const judge::Result& result, const judge::Task& task, Language language);
/// For a student who has no source, or these several.
judge::Report without_submission(std::span<const std::string> rivals, Language language);

/// With three digits or so.
std::string seconds_text(Seconds time);

/// As a heading, such as "Wrong answer".
Phrase title_of(judge::Verdict verdict);

}  // namespace gridmax::report
