#include "judge/explain/conditions/experiments.hpp"

#include "base/select.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kMostBytesToCover = 20'000;

}  // namespace

Experiments::Experiments(const Evidence& evidence) : evidence_(evidence), runner_(evidence.runner) {
  if (Harness::saves_starts(runner_.program)) coverage();
}

// It is trusted only if it repeats runs that are known.
const Coverage* Experiments::coverage() {
  constexpr std::size_t kMostChecks = 12;
  if (std::exchange(has_sought_coverage_, true)) return coverage_ ? &*coverage_ : nullptr;
  if (!evidence_.can_instrument()) return nullptr;
  coverage_.emplace(runner_, evidence_.instrumented(false));
  Trials known{evidence_.failure.trial};
  add_distinct(known, evidence_.independent_trials());
  known = those(known, [](const Trial& one) {
    return one.on->input.size() <= kMostBytesToCover && one.verdict != Verdict::time_limit;
  });
  known.resize(std::min(known.size(), kMostChecks));
  std::vector<SharedCase> cases;
  for (const Trial& trial : known) cases.push_back(trial.on);
  cover(cases);
  const auto is_repeated = [&](const Trial& real) {
    const std::optional<Trial> again = covered_trial(real.on);
    return !again || again->verdict == real.verdict;
  };
  if (!covered_trial(evidence_.failure.trial.on) || !all(known, is_repeated)) coverage_.reset();
  return coverage();
}

void Experiments::cover(std::span<const SharedCase> cases) {
  constexpr int kMostSlowRuns = 8;  // each is time lost, since it must be run again
  if (slow_runs_ > kMostSlowRuns) return;
  std::vector<SharedCase> unknown;
  for (const SharedCase& on : cases) {
    if (on && on->input.size() <= kMostBytesToCover && !covered_.contains(on))
      unknown.push_back(on);
  }
  std::vector<Coverage::Covered> runs = coverage_->run(unknown);
  for (const Coverage::Covered& run : runs)
    slow_runs_ += run.ending == Reply::Ending::over_budget ? 1 : 0;
  for (std::size_t at = 0; at < runs.size(); ++at) covered_[unknown[at]] = std::move(runs[at]);
}

// A crash is believed only of a solution that is known to crash.
std::optional<Trial> Experiments::covered_trial(const SharedCase& on) const {
  const auto found = covered_.find(on);
  if (found == covered_.end()) return std::nullopt;
  const auto& [ending, output, hits, forced] = found->second;
  if (ending == Reply::Ending::finished)
    return Trial{on, runner_.accepts(*on, output) ? Verdict::accepted : Verdict::wrong_answer};
  if (ending == Reply::Ending::crashed && evidence_.verdict() == Verdict::runtime_error)
    return Trial{on, Verdict::runtime_error, {.status = 1}};
  return std::nullopt;
}

Trials Experiments::run(std::span<const SharedCase> cases) {
  const bool is_by_harness = coverage_ && coverage_->is_faithful();
  if (is_by_harness) cover(cases);
  Trials trials(cases.size());
  runner_.for_each(cases.size(), [&](std::size_t at) {
    runner_.progress(activity::kStudying);
    if (has_given_up()) return;
    const auto quick = is_by_harness ? covered_trial(cases[at]) : std::nullopt;
    trials[at] = quick ? *quick : runner_.run(cases[at], evidence_.judgement.patience());
    if (trials[at].is_exhausted()) ++exhausted_runs_;
  });
  return runner_.confirmed(std::move(trials));
}

std::vector<Hits> Experiments::hits_on(std::span<const SharedCase> cases) {
  std::vector<Hits> hits(cases.size());
  if (coverage() == nullptr) return hits;
  cover(cases);
  for (std::size_t at = 0; at < cases.size(); ++at) {
    if (const auto found = covered_.find(cases[at]); found != covered_.end())
      hits[at] = found->second.hits;
  }
  return hits;
}

}  // namespace gridmax::judge
