#include "judge/puzzle/explainers.hpp"
#include "judge/puzzle/puzzle_task.hpp"

namespace gridmax::judge {
namespace {

bool is_brief(const Evidence& evidence) {
  return evidence.runner.limits.time <= evidence.options.study / 8 ||
         evidence.verdict() == Verdict::time_limit;
}

// A slow run counts only beside a small one that ended, or else it may be a hang.
Explanation measured_speed(const Evidence& evidence) {
  constexpr std::size_t kBoards = 2;
  const Runner& runner = evidence.runner;
  const PuzzleTask* task = PuzzleTask::of(runner.task);
  if (task == nullptr || evidence.failure.trial.passes()) return {};
  const Seconds limit = runner.limits.time * runner.executor.slowness();
  const auto is_late = [&](const Trial& one) { return one.outcome.cpu_time >= limit; };
  const Trials trials = evidence.independent_trials();
  if (!any(trials, &Trial::finished)) return {};
  Trials runs = those(trials, is_late);
  if (runs.empty()) {
    if (!task->has_whole_plan()) return {};
    runs.resize(kBoards);
    runner.for_each(kBoards, [&](std::size_t at) {
      runner.progress(activity::kChecking);
      runs[at] = runner.run(task->plan().rbegin()[at].make(runner.executor).on, 1.3 * limit);
    });
    // Side by side, each may take longer than it would alone.
    if (any(runs,
            [&](const Trial& one) { return is_late(one) && one.outcome.cpu_time < 1.25 * limit; }))
      return {};
  }
  if (any(runs, [](const Trial& one) { return one.on->is_tiny; })) return {};
  MeasuredRule check{kSpeedRule.id, kSpeedRule.text};
  if (all(runs, &Trial::finished)) check.result = CheckResult::kept;
  if (const Trials late = those(runs, is_late); !late.empty()) {
    check.result = CheckResult::broken;
    check.example = late[0];
    check.seen = {late[0].finished() ? Fact::took_too_long : Fact::was_stopped,
                  {late[0].on->size, late[0].outcome.cpu_time, runner.limits.time}};
  }
  return {.checks = {check}};
}

}  // namespace

Explanation speed_check_if_brief(const Evidence& evidence) {
  return is_brief(evidence) ? measured_speed(evidence) : Explanation{};
}

Explanation speed_check(const Evidence& evidence) {
  return is_brief(evidence) ? Explanation{} : measured_speed(evidence);
}

}  // namespace gridmax::judge
