#include "judge/verdict/run_cases.hpp"

#include <algorithm>
#include <set>

namespace gridmax::judge {
namespace {

class PlanRun {
 public:
  PlanRun(Runner& runner, std::span<const PlannedCase> plan, bool keep_going)
      : runner_(runner), plan_(plan), keep_going_(keep_going), entries_(plan.size()) {}

  Trials finish() {
    runner_.for_each(plan_.size(), [&](std::size_t index) {
      Entry& entry = entries_[index];
      if (entry.is_unwanted) return;
      runner_.announce(activity::kTesting, static_cast<int>(index), static_cast<int>(plan_.size()));
      const SharedCase made = plan_[index].make();
      const Trial* trial = made ? runner_.test(made, &entry.is_unwanted) : nullptr;
      const std::lock_guard lock(mutex_);
      entry.trial = trial;
      entry.is_done = true;
      take_in_order();
    });
    return trials_;
  }

 private:
  struct Entry {
    std::atomic<bool> is_unwanted = false;
    bool is_done = false;
    const Trial* trial = nullptr;
  };

  // Only trials with nothing pending before them decide what is unwanted.
  void take_in_order() {
    const int most_hangs_in_a_row = keep_going_ ? 8 : 2;
    for (; taken_ < entries_.size(); ++taken_) {
      const Entry& entry = entries_[taken_];
      if (!entry.is_unwanted && !entry.is_done) return;
      if (entry.is_unwanted || entry.trial == nullptr) continue;
      const Trial& trial = *trials_.emplace_back(entry.trial);
      hangs_in_a_row_ = trial.outcome.ending == Ending::out_of_time ? hangs_in_a_row_ + 1 : 0;
      const bool is_stuck = hangs_in_a_row_ == most_hangs_in_a_row;
      const bool passes = trial.on->board ? trial.is_right() : trial.verdict == Verdict::accepted;
      if (passes || (keep_going_ && !is_stuck)) continue;
      const bool is_over = trial.is_faulty() || is_stuck || !trial.on->board;
      const Size size = plan_[taken_].size;
      for (std::size_t later = taken_ + 1; later < entries_.size(); ++later) {
        if (is_over || plan_[later].size == size) entries_[later].is_unwanted = true;
      }
    }
  }

  Runner& runner_;
  std::span<const PlannedCase> plan_;
  bool keep_going_;
  std::mutex mutex_;  // guards the members below
  std::vector<Entry> entries_;
  std::size_t taken_ = 0;
  int hangs_in_a_row_ = 0;
  Trials trials_;
};

}  // namespace

Trials run_plan(Runner& runner, std::span<const PlannedCase> plan, bool keep_going) {
  return PlanRun(runner, plan, keep_going).finish();
}

const Trial& deciding_trial(const Trials& trials) {
  auto found = std::find_if(trials.begin(), trials.end(), std::mem_fn(&Trial::is_faulty));
  if (found != trials.end()) return **found;
  found = std::find_if_not(trials.begin(), trials.end(), std::mem_fn(&Trial::finished));
  if (found != trials.end()) return **found;
  return **std::max_element(trials.begin(), trials.end(), [](const Trial* one, const Trial* other) {
    return one->outcome.cpu_time < other->outcome.cpu_time;
  });
}

}  // namespace gridmax::judge
