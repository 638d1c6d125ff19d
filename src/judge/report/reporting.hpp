#pragma once

#include "judge/pipeline.hpp"
#include "judge/report/wording.hpp"

namespace gridmax::report {

/// `judge_solution`, with its result and the options' events in the options' language.
inline judge::Report judged(judge::Task& task, judge::Executor& executor,
                            const judge::Source& source, const judge::Options& options) {
  const auto on_finding = [&](const judge::Observation& finding) {
    if (options.on_finding) options.on_finding(in_words(finding, options.language));
  };
  const auto on_verdict = [&](const judge::Result& so_far) {
    if (options.on_verdict) options.on_verdict(in_words(so_far, task, options.language));
    std::for_each(so_far.notes.begin(), so_far.notes.end(), on_finding);
  };
  return in_words(judge_solution(task, executor, source, options, {on_verdict, on_finding}), task,
                  options.language);
}

}  // namespace gridmax::report
