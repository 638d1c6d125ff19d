#include "judge/verdict/rehearsal.hpp"

#include "base/select.hpp"

namespace gridmax::judge {
namespace {

bool is_brief(const SharedCase& on) {
  constexpr std::size_t kMostBytes = 4000;
  return on && on->input.size() + on->answer.size() <= kMostBytes && on->effort <= 4;
}

}  // namespace

Rehearsal::Rehearsal(const Runner& runner, const Trials& known) : runner_(runner) {
  constexpr std::size_t kMostChecks = 6;
  if (!Harness::saves_starts(runner.program)) return;
  if (!runner.source.is_harmless && !runner.executor.confines()) return;
  Trials real = those(known, [](auto& one) { return one.finished() && is_brief(one.on); });
  if (real.empty()) return;
  real.erase(real.begin(), real.end() - std::min(real.size(), kMostChecks));
  std::vector<SharedCase> cases;
  for (const Trial& trial : real) cases.push_back(trial.on);
  const auto is_repeated = [](const Trial& one, const Trial& again) {
    return again.on && again.outcome.output == one.outcome.output;
  };
  if (!harness_.emplace(runner.harness_for(runner.source)).is_built() ||
      !std::equal(real.begin(), real.end(), run_made(cases).begin(), is_repeated))
    harness_.reset();
}

Trials Rehearsal::run(std::span<const PlannedCase> planned) const {
  if (!harness_) return Trials(planned.size());
  std::vector<SharedCase> cases(planned.size());
  runner_.for_each(cases.size(),
                   [&](std::size_t at) { cases[at] = planned[at].make(runner_.executor).on; });
  return runner_.confirmed(run_made(cases));
}

Trials Rehearsal::run_made(const std::vector<SharedCase>& cases) const {
  constexpr Cost kBudget{Seconds(0.05)};
  const std::string text = harness_->interprets() ? runner_.source.whole_text() : "";
  std::vector<Job> jobs;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    if (!is_brief(cases[at])) continue;
    jobs.push_back(cases[at]->job(text, kBudget));
    places.push_back(at);
  }
  std::vector<Reply> replies = harness_->run(jobs);
  Trials trials(cases.size());
  runner_.for_each(replies.size(), [&](std::size_t at) {
    auto& [ending, cost, output] = replies[at];
    if (ending != Reply::Ending::finished) return;
    Trial trial =
        runner_.judged(cases[places[at]], {.output = std::move(output), .cpu_time = cost.time});
    if (trial.finished()) trials[places[at]] = std::move(trial);
  });
  return trials;
}

}  // namespace gridmax::judge
