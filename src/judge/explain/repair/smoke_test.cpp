#include "judge/explain/repair/smoke_test.hpp"

#include <algorithm>

namespace gridmax::judge {
namespace {

constexpr std::size_t kMostSurvivors = 12;
constexpr Cost kFirstBudget{Seconds(1), 30'000'000};

// Most mutants that go on far longer than the solution never end. But a solution that hung says
// nothing of how long the case should take, and one that crashed says only the least.
Cost budget_after(const MutantRunner::Mark& mark) {
  constexpr Cost kUnknown{Seconds(0.06), 1'000'000};
  const Seconds time = mark.cost.time;
  const Cost known{Seconds(0.02) + 2 * time + 2 * std::min(time, kHeavyRun),
                   200'000 + 20 * mark.cost.steps};
  if (mark.ending == Reply::Ending::finished) return known;
  if (mark.ending == Reply::Ending::over_budget) return kUnknown;
  return {std::max(kUnknown.time, known.time), kUnknown.steps};
}

// One slip may hide another, and then a likely edit that mends the first spoils a few passes.
bool is_hopeless(const Candidate& one, std::size_t cases) {
  constexpr double kLikely = 0.7;
  constexpr int kMostBroken = 3;
  const bool is_whole = one.is_right.size() >= cases;
  const bool may_unmask = one.edits.size() == 1 && one.weight >= kLikely &&
                          one.broken <= kMostBroken && (!is_whole || one.merit() > 0);
  return one.hangs > 1 || (one.broken > 1 && !may_unmask);
}

}  // namespace

void SmokeTest::fill(const Trials& trials) {
  constexpr std::int64_t kFewSteps = 100'000;
  const auto marks = runner_.run_unedited(cases_of(trials), kFirstBudget);
  entries_.clear();
  has_lost_passes_ = false;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    if (marks[at].cost.steps > std::max(kFewSteps, 4 * marks.front().cost.steps)) continue;
    if (trials[at].is_right() && !trials[at].passes()) {
      keep(trials[at].on, {.ending = Reply::Ending::over_budget});  // a fix must be far quicker
    } else if (marks[at].is_right == trials[at].is_right()) {
      keep(trials[at].on, marks[at]);
    } else if (trials[at].is_right()) {
      has_lost_passes_ = true;
    }
  }
}

void SmokeTest::add(const SharedCase& on) {
  keep(on, runner_.run_unedited({&on, 1}, kFirstBudget).front());
}

void SmokeTest::keep(const SharedCase& on, const MutantRunner::Mark& mark) {
  const bool is_heavy = mark.ending != Reply::Ending::over_budget && mark.cost.time > kHeavyRun;
  entries_.push_back(
      {on, mark.is_right, mark.ending == Reply::Ending::finished, is_heavy, budget_after(mark)});
}

void SmokeTest::count(const MutantRunner::Mark& mark, int patience) {
  work_.steps += mark.cost.steps;
  if (mark.ending == Reply::Ending::over_budget) work_.hangs += patience;
}

bool SmokeTest::has(std::string_view input) const {
  return std::any_of(entries_.begin(), entries_.end(),
                     [&](const Entry& one) { return one.on->input == input; });
}

int SmokeTest::failures() const {
  return static_cast<int>(std::count_if(entries_.begin(), entries_.end(),
                                        [](const Entry& one) { return !one.passes; }));
}

bool SmokeTest::repeats_verdicts() const {
  return failures() > 0 && (!has_lost_passes_ || failures() < std::ssize(entries_));
}

std::vector<Candidate> SmokeTest::passing(std::vector<Candidate> all, std::size_t index) {
  const Entry& entry = entries_[index];
  std::vector<MutantRunner::Request> requests;
  requests.reserve(all.size());
  for (const Candidate& one : all) requests.push_back({&one.edits, entry.on, entry.budget});
  const auto marks = runner_.run(requests);
  std::vector<Candidate> right;
  for (std::size_t at = 0; at < all.size(); ++at) {
    count(marks[at], 1);
    const bool survives = !entry.finishes && marks[at].ending == Reply::Ending::finished;
    if (survives && all[at].edits.size() == 1 && survivors_.size() < kMostSurvivors)
      survivors_.push_back(all[at]);
    if (marks[at].is_right) right.push_back(std::move(all[at]));
  }
  return right;
}

// In rounds that grow, since each costs a start of the harness, and most fall in the first.
void SmokeTest::score(std::vector<Candidate>& all) {
  constexpr int kPatience = 5;  // these are few, so each may take longer
  for (const std::size_t end : {std::size_t{4}, std::size_t{10}, entries_.size()}) {
    std::vector<MutantRunner::Request> requests;
    for (const Candidate& one : all) {
      for (std::size_t at = one.is_right.size(); at < std::min(end, entries_.size()); ++at) {
        const Cost budget = entries_[at].budget;
        const Seconds time = (entries_[at].is_heavy ? 2 : kPatience) * budget.time;
        requests.push_back({&one.edits, entries_[at].on, {time, kPatience * budget.steps}});
      }
    }
    const auto marks = runner_.run(requests);
    auto mark = marks.begin();
    for (Candidate& one : all) {
      for (std::size_t at = one.is_right.size(); at < std::min(end, entries_.size());
           ++at, ++mark) {
        count(*mark, kPatience);
        one.is_right.push_back(mark->is_right);
        if (mark->is_right != entries_[at].passes) ++(mark->is_right ? one.mended : one.broken);
        if (mark->ending == Reply::Ending::over_budget) ++one.hangs;
      }
    }
    std::erase_if(all, [&](const Candidate& one) { return is_hopeless(one, entries_.size()); });
  }
}

}  // namespace gridmax::judge
