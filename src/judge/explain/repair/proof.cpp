#include "judge/explain/repair/proof.hpp"

#include <algorithm>
#include <map>

#include "base/random.hpp"
#include "base/select.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kFreshCases = 120;
constexpr std::size_t kLeastUnseenInputs = 24;
constexpr std::size_t kMostQuickBytes = 2000;
constexpr std::int64_t kMostQuickSteps = 20'000'000;

PlannedCase as_planned(const SharedCase& on, bool is_large) {
  return planned([on](Executor& /*by*/) { return MadeCase{on}; }, is_large);
}

Verdict verdict_of_failure(Reply::Ending ending) {
  if (ending == Reply::Ending::finished) return Verdict::wrong_answer;
  return ending == Reply::Ending::over_budget ? Verdict::time_limit : Verdict::runtime_error;
}

// A JVM that stays up has the heap of a real run, and spares its start. It can vouch for a case on
// which that start would be most of the time. A real run has the last word on any other.
class StandIn {
 public:
  StandIn(const Runner& runner, MutantRunner& mutants, const Variant& variant) : runner_(runner) {
    if (Harness::stays_up(runner.program) && mutants.is_faithful(variant))
      harness_ = &mutants.harness_of(variant);
  }

  bool vouches_for(const Case& on) {
    constexpr std::size_t kMostBytes = 100'000;
    const Seconds brief = std::min(kHeavyRun, runner_.limits.time / 16);
    if (harness_ == nullptr || has_given_up_ || on.input.size() + on.answer.size() > kMostBytes)
      return false;
    const Job job = on.job("", {brief});
    const Reply reply = harness_->run({&job, 1}).front();
    const bool is_brief = reply.ending == Reply::Ending::finished && reply.cost.time <= brief;
    if (!is_brief) has_given_up_ = true;  // the later cases are larger
    return is_brief && runner_.accepts(on, reply.output);
  }

 private:
  const Runner& runner_;
  const Harness* harness_ = nullptr;
  std::atomic<bool> has_given_up_ = false;
};

}  // namespace

Prover::Prover(const Runner& runner, MutantRunner& mutants, const std::vector<SharedCase>& extra)
    : runner_(runner), mutants_(mutants), known_(runner.task.study_plan()) {
  for (const SharedCase& on : extra) known_.push_back(as_planned(on, false));
}

void Prover::run_for_real(const SharedCase& on) {
  known_.push_back(as_planned(on, true));
  real_only_.insert(on);
}

Proof Prover::prove(const Variant& variant,
                    const std::function<bool(std::string_view input)>& was_seen,
                    const std::function<void()>& meanwhile) {
  Proof proof;
  Cases left;
  if (!passes_quickly(variant, known_, left, proof)) return proof;
  Cases fresh = runner_.task.extra_cases(++series_);
  Random(series_).shuffle(fresh);
  fresh.erase(fresh.begin() + std::min(fresh.size(), kFreshCases), fresh.end());
  if (!passes_quickly(variant, fresh, left, proof)) return proof;
  if (!fresh.empty() && !passes_more_series(variant, left, proof)) return proof;
  left.push_back(known_.front());  // so that it is sure to build and start
  runner_.executor.for_each(2, [&](std::size_t at) {
    if (at == 0) mutants_.program_of(variant);
    if (at == 1) meanwhile();
  });
  if (!passes_for_real(variant, left, proof)) return proof;

  proof.passes_all = true;
  if (fresh.empty()) return proof;

  std::vector<SharedCase> unseen;
  for (const auto& [input, on] : proof.passed) {
    if (!was_seen(input)) unseen.push_back(on);
  }
  if (unseen.size() >= kLeastUnseenInputs && runner_.task.are_varied(runner_.executor, unseen))
    proof.result = Proof::Result::accepted;
  return proof;
}

// A second slip may show only seldom, so more fresh cases are tried where they come cheaply.
bool Prover::passes_more_series(const Variant& variant, const Cases& to_come, Proof& proof) {
  const int rounds = std::min(30 / runner_.cost_of({}), 4);
  bool stands = true;
  std::atomic<bool> is_over = rounds == 0;
  const auto try_series = [&] {
    Cases unvouched;
    for (int round = 0; stands && round < rounds; ++round)
      stands = passes_quickly(variant, runner_.task.extra_cases(++series_), unvouched, proof);
    is_over = true;
  };
  // Planning the large cases keeps only one core busy, so it is done meanwhile.
  const auto plan_ahead = [&] {
    for (std::size_t at = 0; !is_over && at < to_come.size(); ++at)
      to_come[at].make(runner_.executor);
  };
  runner_.executor.for_each(2, [&](std::size_t job) { job == 0 ? try_series() : plan_ahead(); });
  return stands;
}

Proof Prover::try_known_cases(const Variant& variant) {
  Proof proof;
  Cases left;
  proof.passes_all =
      passes_quickly(variant, known_, left, proof) && passes_for_real(variant, left, proof);
  return proof;
}

bool Prover::passes_quickly(const Variant& variant, const Cases& cases, Cases& left, Proof& proof) {
  const Cost budget{std::min(runner_.limits.time / 8, Seconds(0.25) * runner_.executor.slowness()),
                    kMostQuickSteps};
  std::vector<SharedCase> small(cases.size());
  runner_.for_each(cases.size(), [&](std::size_t at) {
    runner_.executor.check_in();
    if (mutants_.runs_in_bulk(variant) && !cases[at].is_large)
      small[at] = cases[at].make(runner_.executor).on;
  });
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < cases.size(); ++at)
    small[at] && small[at]->input.size() <= kMostQuickBytes ? places.push_back(at)
                                                            : left.push_back(cases[at]);
  // A wrong program most often fails soon, so a sample comes first.
  Random(1).shuffle(places);
  for (std::size_t first = 0, count = 20; first < places.size(); first += count, count *= 20) {
    const auto batch = std::span(places).subspan(first, std::min(count, places.size() - first));
    std::vector<SharedCase> chosen;
    for (const std::size_t at : batch) chosen.push_back(small[at]);
    const auto marks = mutants_.run_in_bulk(variant, chosen, budget);
    std::vector<SharedCase> failed;
    std::vector<SharedCase> slow;
    std::map<SharedCase, Reply::Ending> endings;
    for (std::size_t at = 0; at < marks.size(); ++at) {
      const SharedCase& on = chosen[at];
      const bool is_slow = marks[at].ending == Reply::Ending::over_budget;
      if (is_slow) slow.push_back(on);
      endings[on] = marks[at].ending;
      if (marks[at].is_right && mutants_.is_faithful(variant)) {
        proof.passed.emplace(on->input, on);
      } else if (marks[at].is_right || is_slow) {
        left.push_back(cases[batch[at]]);
      } else {
        failed.push_back(on);
      }
    }
    append(failed, got_right_at_once(slow, budget));
    std::stable_sort(failed.begin(), failed.end(), [](auto& one, auto& other) {
      return one->input.size() < other->input.size();
    });
    for (const SharedCase& on : failed) {
      const Verdict verdict = verdict_of_failure(endings.at(on));
      if (runner_.excuse_for(*on, verdict)) continue;
      const SharedCase other = verdict == Verdict::wrong_answer
                                   ? runner_.task.answer_past_faults(runner_.executor, *on).on
                                   : nullptr;
      if (other && mutants_.run_in_bulk(variant, {&other, 1}, budget).front().is_right) continue;
      return proof = {Proof::Result::refuted, other ? other : on}, false;
    }
  }
  return true;
}

// An edit that takes long where the solution is right at once has most likely made a loop endless,
// and a real run would wait for the whole time limit.
std::vector<SharedCase> Prover::got_right_at_once(const std::vector<SharedCase>& cases,
                                                  Cost budget) {
  constexpr int kTimesAsQuick = 50;
  if (cases.empty() || !mutants_.is_quick({})) return {};
  const auto marks =
      mutants_.run_unedited(cases, {budget.time / kTimesAsQuick, budget.steps / kTimesAsQuick});
  std::vector<SharedCase> right;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    if (marks[at].is_right) right.push_back(cases[at]);
  }
  return right;
}

bool Prover::passes_for_real(const Variant& variant, const Cases& cases, Proof& proof) {
  const Runner patched = runner_.with(mutants_.program_of(variant));
  if (!patched.program.built) return proof.result = Proof::Result::refuted, false;
  StandIn stand_in(runner_, mutants_, variant);
  Trials trials(cases.size());
  runner_.first_where(cases.size(), [&](std::size_t at) {
    runner_.progress(activity::kProving, at, cases.size());
    const SharedCase on = cases[at].make(runner_.executor).on;
    if (!on) return false;
    const bool needs_real_run = at + 1 == cases.size() || real_only_.contains(on);
    const Trial trial = !needs_real_run && stand_in.vouches_for(*on)
                            ? Trial{on}
                            : patched.confirmed(patched.run(on, patched.time_for(*on)));
    if (!trial.fault) trials[at] = trial;
    return !trials[at].passes();
  });
  for (const Trial& trial : trials) {
    if (trial.is_faulty()) proof = {Proof::Result::refuted, trial.on};
    if (trial.verdict == Verdict::time_limit) proof.result = Proof::Result::too_slow;
    if (!trial.passes()) return false;
    if (trial.on) proof.passed.emplace(trial.on->input, trial.on);
  }
  return true;
}

}  // namespace gridmax::judge
