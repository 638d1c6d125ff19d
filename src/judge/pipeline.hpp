#pragma once

#include "judge/explain/result.hpp"

namespace gridmax::judge {

/// Each is called by the thread that asked for the judging.
struct Listener {
  std::function<void(const Result& so_far)> on_verdict = [](const Result& /*so_far*/) {};
  std::function<void(const Observation&)> on_finding = [](const Observation& /*finding*/) {};
};

/// Judges a solution, and if it fails finds out all that it can of why. It throws as the task and
/// the executor do, but nothing once the verdict is known.
Result judge_solution(Task& task, Executor& executor, const Source& solution,
                      const Options& options, const Listener& listener = {});

/// One run on one input, which is the result's failure whether or not it fails. Throws Error if the
/// problem does not allow that input, or cannot judge it.
Result run_solution(Task& task, Executor& executor, const Source& solution, std::string input,
                    const Options& options);

}  // namespace gridmax::judge
