#include "judge/explain/repair/smoke_cases.hpp"

#include <algorithm>

#include "base/select.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kFailuresToTry = 14;
constexpr std::size_t kPassesToTry = 16;

bool has_enough_failures(const Trials& trials) {
  return std::ssize(those(trials, &Trial::is_faulty)) >= kEnoughFailures;
}

// The shortest first, and without the counterexample.
Trials cheap_trials(const Evidence& evidence) {
  // An edit gets time by what the solution took, which may have left most of an answer out.
  constexpr std::size_t kMostAnswerBytes = 4000;
  const Trial& failure = evidence.failure.trial;
  const Case& smallest = *failure.on;
  const auto is_cheap = [&](const Trial& one) {
    return one.on->input.size() <= std::max(smallest.input.size(), kMostSmallBytes) &&
           one.on->answer.size() <= std::max(4 * smallest.answer.size(), kMostAnswerBytes) &&
           one.on->effort <= std::max(smallest.effort, 4) && one.on->input != smallest.input &&
           one.verdict != Verdict::time_limit &&
           one.outcome.cpu_time < 2 * failure.outcome.cpu_time + Seconds(0.3);
  };
  Trials trials = those(evidence.independent_trials(), is_cheap);
  if (!has_enough_failures(trials))
    add_distinct(trials, those(evidence.so_far.near_failures, is_cheap));
  std::sort(trials.begin(), trials.end(), [](const Trial& one, const Trial& other) {
    return std::pair(one.on->input.size(), std::string_view(one.on->input)) <
           std::pair(other.on->input.size(), std::string_view(other.on->input));
  });
  return trials;
}

// A flood tells nothing of how long its case should take, so wrong answers stand in for it.
Trials failures_among(const Trials& trials, const Trial& counterexample) {
  constexpr std::size_t kLeastStandIns = 3;
  Trials failures = those(trials, &Trial::is_faulty);
  Trials finished = those(failures, &Trial::finished);
  if (counterexample.verdict == Verdict::output_limit && finished.size() >= kLeastStandIns)
    return finished;
  failures.insert(failures.begin(), counterexample);
  return failures;
}

// The true repair would fail a case whose answer comes of the reference's own fault.
Trials with_sound_answers(Trials trials, const Evidence& evidence) {
  const Runner& runner = evidence.runner;
  runner.executor.for_each(trials.size(), [&](std::size_t at) {
    Trial& trial = trials[at];
    if (trial.verdict == Verdict::wrong_answer && trial.on != evidence.failure.trial.on)
      trial.fault = runner.task.answer_past_faults(runner.executor, *trial.on).fault;
  });
  std::erase_if(trials, [](const Trial& one) { return one.fault.has_value(); });
  return trials;
}

}  // namespace

Trials smoke_cases(const Evidence& evidence) {
  Trials trials = cheap_trials(evidence);
  Trials light = those(trials, [&](const Trial& one) { return !evidence.runner.is_heavy(one); });
  const bool are_heavy = 2 * light.size() < trials.size() && !has_enough_failures(light);
  if (has_enough_failures(light) && any(light, &Trial::is_right)) trials = std::move(light);
  const Trials failures = failures_among(trials, evidence.failure.trial);
  const Trials passes = those(trials, &Trial::is_right);
  // One small number has few values, and a proof needs some that the search has not seen.
  const bool are_few = all(trials, [](auto& one) { return one.on->input.size() <= 3; });
  const auto share_of = [&](std::size_t most) -> std::size_t {
    return are_few ? most / 3 : are_heavy ? kEnoughFailures : most;
  };
  Trials chosen;
  for (std::size_t turn = 0; turn < kPassesToTry; ++turn) {
    for (const auto& [from, most] :
         {std::pair(&failures, kFailuresToTry), {&passes, kPassesToTry}}) {
      const std::size_t wanted = std::min(from->size(), share_of(most));
      if (turn < wanted) chosen.push_back((*from)[turn * from->size() / wanted]);
    }
  }
  return with_sound_answers(std::move(chosen), evidence);
}

}  // namespace gridmax::judge
