#pragma once

#include "judge/problem/task.hpp"
#include "judge/run/executor.hpp"
#include "judge/verdict/result.hpp"

namespace gridmax::judge {

/// Hears the verdict and the counterexample, before they are explained.
using VerdictListener = std::function<void(const Result& so_far)>;

/// Judges a solution, and if it fails finds out all that it can of why.
/// Throws as the task and the executor do; but once the verdict is known, cancelling only cuts the
/// result short.
Result examine(Task& task, Executor& executor, const Source& source, const Options& options,
               const VerdictListener& on_verdict = {});

}  // namespace gridmax::judge
