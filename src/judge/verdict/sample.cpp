#include "judge/verdict/sample.hpp"

#include <set>

#include "base/random.hpp"
#include "base/select.hpp"
#include "judge/run/timed_executor.hpp"
#include "judge/verdict/rehearsal.hpp"

namespace gridmax::judge {

// The cases come in no order, so that a short sample still sees every size and pattern.
Trials sample_runs(const Runner& runner, const Judgement& judgement, const Trials& known,
                   std::size_t failures_wanted, int budget) {
  constexpr std::size_t kBatch = 8;
  constexpr std::size_t kRehearsedAtOnce = 5 * kBatch;
  constexpr std::size_t kLeastRuns = 40;
  constexpr std::size_t kMostRuns = 240;
  constexpr int kCostOfHeavy = 60;
  Trials trials;
  add_distinct(trials, known);
  std::set<std::string_view> inputs;
  for (const Trial& trial : trials) inputs.insert(trial.on->input);
  std::vector<PlannedCase> cases = runner.task.extra_cases(0);
  Random(1).shuffle(cases);
  std::size_t failures = those(trials, &Trial::is_faulty).size();
  const Seconds patience = judgement.patience();
  const auto case_at = [&](std::size_t at) {
    const SharedCase& on = cases[at].make(runner.executor).on;
    return on && !inputs.contains(on->input) ? on : nullptr;
  };
  try {
    std::optional<Rehearsal> rehearsal;
    Trials rehearsed;  // one for each case so far
    for (std::size_t first = 0; first < cases.size() && budget > 0; first += kBatch) {
      if (trials.size() >= (failures >= failures_wanted ? kLeastRuns : kMostRuns)) break;
      if (!rehearsal) rehearsal.emplace(runner, known);
      if (first == rehearsed.size()) {
        std::vector<SharedCase> made(std::min(kRehearsedAtOnce, cases.size() - first));
        runner.for_each(rehearsal->is_on() ? made.size() : 0,
                        [&](std::size_t at) { made[at] = case_at(first + at); });
        append(rehearsed, runner.confirmed(rehearsal->run(made)));
      }
      Trials batch(std::min(kBatch, cases.size() - first));
      runner.for_each(batch.size(), [&](std::size_t at) {
        runner.progress(activity::kStudying);
        batch[at] = rehearsed[first + at];
        const SharedCase on = batch[at].on ? nullptr : case_at(first + at);
        if (on) batch[at] = runner.confirmed(runner.run(on, patience));
      });
      for (const Trial& trial : batch) {
        if (!trial.on || trial.fault || !inputs.insert(trial.on->input).second) continue;
        budget -= runner.spent_on(trial) + (runner.is_heavy(trial) ? kCostOfHeavy : 0);
        failures += trials.emplace_back(trial).is_faulty() ? 1 : 0;
      }
    }
  } catch (const OutOfTime&) {  // the stage's clock knows that it struck
  }
  return trials;
}

RunSample sample_for(const Judgement& judgement, const Options& options) {
  constexpr std::size_t kFailuresWanted = 30;
  const int budget = judgement.deciding().verdict == Verdict::memory_limit ? 0
                     : options.study > Seconds::zero()                     ? 2000
                                                                           : 800;
  return RunSample([&judgement, budget](const Runner& runner) {
    return sample_runs(runner, judgement, judgement.trials, kFailuresWanted, budget);
  });
}

}  // namespace gridmax::judge
