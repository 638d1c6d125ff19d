#include "judge/explain/repair/proof.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kFreshCases = 120;
constexpr int kMostExtraSeries = 8;
constexpr int kMostQuickCells = 150;
constexpr std::size_t kMostQuickBytes = 2000;

}  // namespace

Prover::Prover(const Runner& tester, MutantRunner& runner, std::vector<SharedCase> extra,
               const Deadline& deadline)
    : tester_(tester), runner_(runner), deadline_(deadline), known_(tester.task().plan()) {
  for (SharedCase& one : extra) known_.push_back({{}, [one = std::move(one)] { return one; }});
}

Proof Prover::prove(const Variant& variant) {
  Proof proof;
  Cases left;
  if (!passes_quickly(variant, known_, left, proof)) return proof;
  Cases fresh = tester_.task().spares(++series_);
  Random(series_).shuffle(fresh);
  fresh.resize(std::min(fresh.size(), kFreshCases));
  if (fresh.empty() || !passes_quickly(variant, fresh, left, proof)) return proof;
  // A second slip may show only seldom, so more fresh cases are tried while they come cheaply.
  const Deadline spare_time(std::min(Seconds(1), deadline_.left() / 10));
  for (int round = 0; round < kMostExtraSeries && !spare_time.has_passed(); ++round) {
    Cases unvouched;
    if (!passes_quickly(variant, tester_.task().spares(++series_), unvouched, proof)) return proof;
  }
  left.push_back(known_.front());  // so that it is sure to build and start
  if (passes_for_real(variant, left, proof)) proof.result = Proof::Result::accepted;
  return proof;
}

bool Prover::passes_quickly(const Variant& variant, const Cases& cases, Cases& left, Proof& proof) {
  const Seconds budget = tester_.limits().time / 8;
  std::vector<SharedCase> small(cases.size());
  tester_.for_each(cases.size(), [&](std::size_t at) {
    const Size size = cases[at].size;
    const cases::Contest* contest = tester_.task().contest();
    const bool is_large = contest == nullptr ? cases[at].is_large
                                             : size.rows * size.cols * contest->limits.layers *
                                                       contest->limits.layers >
                                                   kMostQuickCells;
    if (runner_.is_quick(variant) && !is_large && !deadline_.has_passed())
      small[at] = cases[at].make();
  });
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    small[at] && small[at]->input.size() <= kMostQuickBytes ? places.push_back(at)
                                                            : left.push_back(cases[at]);
  }
  // A wrong program most often fails soon, so a sample comes first.
  Random(1).shuffle(places);
  for (std::size_t first = 0, count = 40; first < places.size(); first += count, count *= 10) {
    const auto batch = std::span(places).subspan(first, std::min(count, places.size() - first));
    std::vector<MutantRunner::Request> requests;
    for (const std::size_t at : batch) requests.push_back({&variant, small[at].get(), {budget}});
    const auto marks = runner_.run(requests);
    for (std::size_t at = 0; at < marks.size(); ++at) {
      const SharedCase& on = small[batch[at]];
      if (marks[at].ending == Reply::Ending::not_run) return false;
      if (marks[at].is_right && runner_.is_faithful(variant)) {
        ++proof.cases;
      } else if (marks[at].is_right || marks[at].ending == Reply::Ending::over_budget) {
        left.push_back(cases[batch[at]]);
      } else if (!proof.refutation || on->input.size() < proof.refutation->input.size()) {
        proof = {Proof::Result::refuted, on};
      }
    }
    if (proof.refutation) return false;
  }
  return true;
}

bool Prover::passes_for_real(const Variant& variant, const Cases& cases, Proof& proof) {
  if (deadline_.has_passed()) return false;
  const Program& program = runner_.program_of(variant);
  if (!program.built) return proof.result = Proof::Result::refuted, false;
  std::mutex mutex;
  std::atomic<bool> has_ended = false;
  tester_.for_each(cases.size(), [&](std::size_t at) {
    tester_.announce(activity::kProving, static_cast<int>(at), static_cast<int>(cases.size()));
    if (deadline_.has_passed()) has_ended = true;
    const SharedCase on = has_ended ? nullptr : cases[at].make();
    if (!on) return;
    const bool has_full_time = deadline_.left() > tester_.time_for(*on);
    const Trial trial = tester_.try_once(program, on, tester_.time_for(*on));
    const std::lock_guard lock(mutex);
    if (trial.verdict == Verdict::accepted) return void(++proof.cases);
    if (has_ended.exchange(true)) return;
    if (trial.is_faulty()) proof = {Proof::Result::refuted, on};
    if (!trial.is_faulty() && has_full_time) proof.result = Proof::Result::too_slow;
  });
  return !has_ended;
}

}  // namespace gridmax::judge
