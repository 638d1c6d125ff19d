#pragma once

#include "gridmax/judge.hpp"
#include "judge/verdict/result.hpp"

// The one place where the judge's results become sentences.
namespace gridmax::report {

judge::Finding in_words(const judge::Observation& observation, Language language);
judge::Report in_words(const judge::Result& result, const judge::Task& task, Language language);

/// With three digits or so.
std::string seconds_text(Seconds time);

/// As a heading, such as "Wrong answer".
Phrase title_of(judge::Verdict verdict);

}  // namespace gridmax::report
