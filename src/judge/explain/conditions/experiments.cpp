#include "judge/explain/conditions/experiments.hpp"

#include "base/select.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kMostBytesToCover = 20'000;

Trials runs_to_repeat(const Evidence& evidence) {
  constexpr std::size_t kMostOthers = 11;
  Trials known = those(evidence.independent_trials(), [](const Trial& one) {
    return one.on->input.size() <= kMostBytesToCover && one.verdict != Verdict::time_limit;
  });
  known.resize(std::min(known.size(), kMostOthers));
  known.push_back(evidence.failure.trial);
  return known;
}

}  // namespace

Experiments::Experiments(const Evidence& evidence)
    : evidence_(evidence),
      runner_(evidence.runner),
      known_(runs_to_repeat(evidence)),
      rehearsal_(runner_, known_, evidence.verdict() == Verdict::runtime_error) {}

// It is trusted only if it repeats runs that are known.
const Coverage* Experiments::coverage() {
  if (std::exchange(has_sought_coverage_, true)) return coverage_ ? &*coverage_ : nullptr;
  if (!evidence_.can_instrument()) return nullptr;
  coverage_.emplace(runner_, evidence_.instrumented(false));
  cover(cases_of(known_));
  const auto differs = [&](const Trial& real) {
    const Coverage::Covered& again = covered_[real.on->input];
    if (again.ending != Reply::Ending::finished) return real.on == known_.back().on;
    return !real.finished() || runner_.accepts(*real.on, again.output) != real.is_right();
  };
  if (any(known_, differs)) coverage_.reset();
  return coverage();
}

void Experiments::cover(std::span<const SharedCase> cases) {
  std::vector<SharedCase> unknown;
  for (const SharedCase& on : cases) {
    if (on && on->input.size() <= kMostBytesToCover && !covered_.contains(on->input))
      unknown.push_back(on);
  }
  std::vector<Coverage::Covered> runs = coverage_->run(unknown);
  for (std::size_t at = 0; at < runs.size(); ++at)
    covered_[unknown[at]->input] = std::move(runs[at]);
}

Trials Experiments::run(std::span<const SharedCase> cases) {
  Trials trials = rehearsal_.run(cases);
  runner_.for_each(cases.size(), [&](std::size_t at) {
    runner_.progress(activity::kStudying);
    if (trials[at].on || has_given_up()) return;
    trials[at] = runner_.run(cases[at], evidence_.judgement.patience());
    if (trials[at].is_exhausted()) ++exhausted_runs_;
  });
  return runner_.confirmed(std::move(trials));
}

std::vector<Hits> Experiments::hits_on(std::span<const SharedCase> cases) {
  std::vector<Hits> hits(cases.size());
  if (coverage() == nullptr) return hits;
  cover(cases);
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const auto found = cases[at] ? covered_.find(cases[at]->input) : covered_.end();
    if (found != covered_.end()) hits[at] = found->second.hits;
  }
  return hits;
}

}  // namespace gridmax::judge
