#pragma once

#include "judge/run/harness.hpp"
#include "judge/run/limits.hpp"
#include "judge/verdict/progress.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// Runs a solution on a task's cases, and judges each run. It remembers nothing, and so is safe
/// across threads. Members throw as the task's and the executor's do.
struct Runner {
  Task& task;
  Executor& executor;
  const Progress& progress;
  const Source& source;
  Program program;
  Limits limits;
  bool is_edited = false;  ///< Then a checker need not be able to read what it prints.

  /// The same, on another executor; and for an edit of the solution.
  [[nodiscard]] Runner on(Executor& other) const {
    return {task, other, progress, source, program, limits};
  }
  [[nodiscard]] Runner with(const Program& edited) const {
    return {task, executor, progress, source, edited, limits, true};
  }

  /// For the solution, or another version of it.
  [[nodiscard]] Harness harness_for(Source version) const {
    return {executor, program, std::move(version), limits.megabytes};
  }

  /// It goes on past the limit, so that a slow solution still hears whether it is right; but not
  /// past `patience`.
  [[nodiscard]] Trial run(const SharedCase& on, Seconds patience = Seconds::max()) const;
  [[nodiscard]] Trial run(const SharedCase& on, const Run& request) const;
  /// The same, with all that it printed.
  [[nodiscard]] Trial run_in_full(const SharedCase& on, const Run& request) const;
  /// The trial of a run that has been made.
  [[nodiscard]] Trial judged(const SharedCase& on, Outcome ran) const;
  /// The trial, with a fault if it failed on a case that the task doubts.
  [[nodiscard]] Trial confirmed(Trial trial) const;
  /// The same for many, of which some may have no case.
  [[nodiscard]] Trials confirmed(Trials trials) const;
  /// The problem's fault in a failure on this case, if any. A bad answer excuses no crash.
  [[nodiscard]] std::optional<Fault> excuse_for(const Case& on, Verdict verdict) const;
  /// Whether an output of an edited solution is right.
  [[nodiscard]] bool accepts(const Case& on, std::string_view output) const;

  /// The time limit on this executor. No slowness excuses a hang on a tiny case, or on a light one
  /// in a language that runs near a judge's speed.
  [[nodiscard]] Seconds time_for(const Case& on) const;
  [[nodiscard]] Bounds bounds(const Case& on, Seconds patience = Seconds::max()) const;
  /// Of making the case and running on it. See `run_cost`.
  [[nodiscard]] int cost_of(const Case& on) const;
  /// The same, or far more for a run that used up all its time or memory.
  [[nodiscard]] int spent_on(const Trial& trial) const;
  /// Whether it worked for so long that runs like it cannot be made by the hundred.
  [[nodiscard]] bool is_heavy(const Trial& trial) const;

  /// As the executor's, but a command's runs share a folder, and so take turns.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const;
  /// The least index below `count` of which the test holds, whichever core ends first; or `count`.
  std::size_t first_where(std::size_t count, const std::function<bool(std::size_t)>& test) const;
};

/// In bytes: a whole number of megabytes, with room for a wordier answer.
std::int64_t output_limit(const Terms& terms, const Case& on);

}  // namespace gridmax::judge
