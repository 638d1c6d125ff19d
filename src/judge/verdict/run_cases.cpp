#include "judge/verdict/run_cases.hpp"

#include <algorithm>

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/function/values.hpp"

namespace gridmax::judge {
namespace {

class PlanRun {
 public:
  PlanRun(const Runner& runner, std::vector<PlannedCase> plan, bool keep_going)
      : runner_(runner), plan_(std::move(plan)), keep_going_(keep_going), entries_(plan_.size()) {}

  Judgement finish() {
    runner_.for_each(plan_.size(), [&](std::size_t index) {
      Entry& entry = entries_[index];
      if (entry.is_unwanted) return;
      runner_.progress(activity::kTesting, index, plan_.size());
      const MadeCase& made = plan_[index].make(runner_.executor);
      Trial trial =
          made.on ? tested(made.on, entry.is_unwanted) : Trial{.on = {}, .fault = made.fault};
      const std::lock_guard lock(mutex_);
      entry.trial = std::move(trial);
      take_in_order();
    });
    return std::move(judgement_);
  }

 private:
  struct Entry {
    std::atomic<bool> is_unwanted = false;
    std::optional<Trial> trial;
  };

  // A neighbour on the same caches can cost CPU time too, so a near miss is timed again, alone.
  Trial tested(const SharedCase& on, const std::atomic<bool>& is_unwanted) {
    constexpr int kSecondChances = 2;
    const Seconds limit = runner_.limits.time;
    Run request = on->run(runner_.bounds(*on));
    request.abandon = &is_unwanted;
    Trial trial = runner_.run(on, request);
    request.alone = true;
    for (int chance = 0; chance < kSecondChances && !is_surely_slow_; ++chance) {
      const Seconds time = trial.outcome.cpu_time;
      if (!trial.is_right() || trial.passes() || time > (chance == 0 ? 2 : 1.25) * limit) break;
      Trial again = runner_.run(on, request);
      if (again.is_right() && again.outcome.cpu_time < time) trial = std::move(again);
    }
    if (is_unwanted) return trial;
    trial = runner_.confirmed(std::move(trial));
    if (trial.verdict == Verdict::time_limit && !trial.fault) is_surely_slow_ = true;
    return trial;
  }

  // Only trials with nothing pending before them decide what is unwanted. Where a time-out leaves
  // the test going, an unfinished case is the last of its size, and two in a row are the end.
  void take_in_order() {
    const bool goes_on_when_slow = runner_.task.terms().goes_on_when_slow;
    for (; taken_ < entries_.size(); ++taken_) {
      const Entry& entry = entries_[taken_];
      if (entry.is_unwanted) continue;
      if (!entry.trial) return;
      const Trial& trial = *entry.trial;
      const bool is_remembered = trial.on && trial.on->provenance == Provenance::remembered;
      if (is_remembered && (trial.fault || trial.passes())) {
        judgement_.passes_last_failure = !trial.fault;
        continue;
      }
      if (trial.fault && !(trial.on && trial.on->is_doubtful()))
        judgement_.set_aside.push_back(*trial.fault);
      if (trial.fault || !trial.on) continue;
      judgement_.trials.push_back(trial);
      // No doubtful case is needed once a given one has failed, or a disagreement is found.
      for (std::size_t later = taken_ + 1; !trial.passes() && later < plan_.size(); ++later) {
        if (plan_[later].is_doubtful) entries_[later].is_unwanted = true;
      }
      hangs_in_a_row_ = trial.hung() ? hangs_in_a_row_ + 1 : 0;
      const bool is_stuck = hangs_in_a_row_ == (keep_going_ ? 8 : 2);
      const bool may_go_on = goes_on_when_slow && !is_remembered;
      if ((may_go_on ? trial.is_right() : trial.passes()) || (keep_going_ && !is_stuck)) continue;
      const bool is_over = trial.is_faulty() || is_stuck || !may_go_on;
      for (std::size_t later = taken_ + 1; later < entries_.size(); ++later) {
        if (is_over || plan_[later].size_group == plan_[taken_].size_group)
          entries_[later].is_unwanted = true;
      }
    }
  }

  const Runner& runner_;
  std::vector<PlannedCase> plan_;
  bool keep_going_;
  std::atomic<bool> is_surely_slow_ = false;
  std::mutex mutex_;  // guards the members below
  std::vector<Entry> entries_;
  std::size_t taken_ = 0;
  int hangs_in_a_row_ = 0;
  Judgement judgement_;
};

// A disagreement comes after the cases that the verdict stands on.
std::vector<PlannedCase> plan_with(Task& task, const std::optional<LastFailure>& last) {
  std::vector<PlannedCase> plan = task.plan();
  if (!last) return plan;
  const Case on{.input = last->input,
                .origin = {"remembered", "지난번에 틀린 입력"},
                .provenance = Provenance::remembered,
                .is_guessed = last->was_disagreement};
  plan.insert(plan.begin() + (last->was_disagreement ? task.terms().stored_cases : 0),
              planned([&task, on](Executor& by) { return MadeCase{task.given_case(by, on).on}; }));
  return plan;
}

void blame_missing_module(const Crash& crash) {
  for (const std::string_view name : {"numpy", "pandas", "sortedcontainers"}) {
    if (kind_of(crash) != CrashKind::missing_module || !contains(crash.cause, name)) continue;
    throw error({"the function needs {0}, which sites have and this Python lacks. Install it with: "
                 "pip install {0}",
                 "사이트에는 있는 {0} 모듈이 이 컴퓨터의 파이썬에는 없습니다. 이렇게 설치하세요: "
                 "pip install {0}"},
                name);
  }
}

// If it sides with a stored answer against a reference, the reference may be the wrong one.
void doubt_references(const Runner& runner) {
  const auto brief = [](std::string_view text) { return on_one_line(text, 60); };
  for (const auto& [on, reference_output] : runner.task.disputes()) {
    if (!runner.run(on).is_right()) continue;
    const auto& driver = runner.source.driver;
    throw error(
        {"the solution differs from a reference that may be wrong: on {0}, only the "
         "solution gives the stored answer, {2}. The code that was given as right gives {1}",
         "풀이가 정답 코드와 다르지만 정답 코드가 틀렸을 수 있습니다. {0}에서는 풀이만 "
         "저장된 답({2})을 내고, 정답 코드의 답은 {1}입니다"},
        driver ? verbatim(brief(function::call_of(*driver, on->input))) : on->origin,
        brief(reference_output), brief(on->answer));
  }
}

// Puts first those that tell whether the rest need a look: the longest few answers to short inputs.
// Returns how many they are.
std::size_t put_telling_first(Trials& wrapped) {
  constexpr std::size_t kLooks = 6;
  std::stable_sort(wrapped.begin(), wrapped.end(), [](const Trial& one, const Trial& other) {
    return one.on->answer.size() > other.on->answer.size();
  });
  const auto first_long = std::stable_partition(wrapped.begin(), wrapped.end(), [](auto& one) {
    return one.on->input.size() <= kMostSmallBytes;
  });
  std::size_t looks = std::min<std::size_t>(kLooks, first_long - wrapped.begin());
  // A long input is slow to look at, so only one is, whose answer has the sign of a wrapped sum.
  const auto negative = std::find_if(first_long, wrapped.end(), [](const Trial& one) {
    return one.on->answer.starts_with('-') && one.on->answer.size() <= kMostSmallBytes;
  });
  if (negative != wrapped.end()) std::rotate(wrapped.begin() + looks++, negative, negative + 1);
  return looks;
}

// A solution may agree with the reference only because both overflow.
void doubt_wrapped_passes(const Runner& runner, Judgement& judgement) {
  if (is_python(runner.program.language)) return;  // whose numbers do not
  Trials wrapped = those(judgement.trials,
                         [&](const Trial& one) { return runner.task.may_have_wrapped(*one.on); });
  const std::size_t looks = put_telling_first(wrapped);
  const auto look_at = [&](std::span<Trial> some) {
    runner.for_each(some.size(), [&](std::size_t at) {
      some[at].fault = runner.task.doubt_wrapped(runner.executor, *some[at].on);
    });
    return any(some, [](const Trial& one) { return one.fault.has_value(); });
  };
  if (look_at(std::span(wrapped).first(looks))) look_at(std::span(wrapped).subspan(looks));
  for (const Trial& one : wrapped) {
    if (!one.fault) continue;
    judgement.set_aside.push_back(*one.fault);
    std::erase_if(judgement.trials, [&](const Trial& other) { return other.on == one.on; });
  }
}

}  // namespace

const Trial& Judgement::deciding() const {
  auto found = std::find_if(trials.begin(), trials.end(), std::mem_fn(&Trial::is_faulty));
  if (found == trials.end())
    found = std::find_if(trials.begin(), trials.end(), std::mem_fn(&Trial::hung));
  if (found != trials.end()) return *found;
  return *std::max_element(trials.begin(), trials.end(), [](const Trial& one, const Trial& other) {
    return std::pair(!one.passes(), one.outcome.cpu_time) <
           std::pair(!other.passes(), other.outcome.cpu_time);
  });
}

Seconds Judgement::patience() const {
  Seconds slowest{};
  for (const Trial& trial : trials) {
    if (trial.verdict != Verdict::time_limit)
      slowest = std::max(slowest, trial.outcome.cpu_time + trial.outcome.idle_time);
  }
  return Seconds(1) + 3 * slowest;
}

bool Judgement::reaches_limits() const {
  return any(trials, [](const Trial& one) { return one.on->is_at_limits; }) &&
         !any(set_aside, &Fault::hides_limits);
}

Judgement run_cases(const Runner& runner, bool keep_going,
                    const std::optional<LastFailure>& last_failure) {
  Judgement judgement = PlanRun(runner, plan_with(runner.task, last_failure), keep_going).finish();
  if (judgement.trials.empty() || judgement.deciding().passes()) {
    runner.task.confirm_pass(runner.executor);
    doubt_wrapped_passes(runner, judgement);
  }
  if (judgement.trials.empty()) {
    throw error({"none of the problem's cases can be used\n{0}",
                 "문제에 쓸 수 있는 케이스가 없습니다\n{0}"},
                warnings_of(judgement.set_aside).at(0));
  }
  const Trial& deciding = judgement.deciding();
  if (runner.source.driver) blame_missing_module(deciding.outcome.crash);
  if (deciding.verdict == Verdict::wrong_answer && !deciding.on->has_stored_answer)
    doubt_references(runner);
  return judgement;
}

}  // namespace gridmax::judge
