#include "judge/verdict/runner.hpp"

#include "base/refuse.hpp"
#include "base/text.hpp"
#include "judge/function/driver.hpp"

namespace gridmax::judge {

namespace {

bool is_right(Task& task, Executor& executor, const Case& on, std::string_view answer) {
  try {
    return task.check(executor, on, answer).accepts();
  } catch (const Error&) {
    return false;
  }
}

// Small, and an example or nothing for the reference. At the limits even a few numbers can ask
// much.
bool is_light_work(const Case& on, Seconds limit) {
  const bool is_answered_at_once = on.answered_in && on.answer_time < limit / 100;
  return on.is_small && (on.has_stored_answer || (is_answered_at_once && !on.is_at_limits));
}

}  // namespace

std::int64_t output_limit(const Terms& terms, const Case& on) {
  if (terms.output_bytes > 0) return terms.output_bytes;
  if (!on.has_answer) return 256 * kMegabyte;
  return (terms.least_output_megabytes + 16 * std::ssize(on.answer) / kMegabyte) * kMegabyte;
}

Seconds Runner::time_for(const Case& on) const {
  const bool needs_no_allowance =
      on.is_tiny || (executor.is_near_speed(program) && is_light_work(on, limits.time));
  return limits.time * (needs_no_allowance ? 1 : executor.slowness());
}

Bounds Runner::bounds(const Case& on, Seconds patience) const {
  const Seconds most = executor.slowness() > 1 ? time_for(on) : task.terms().patience * limits.time;
  return {std::min(most, patience), limits.megabytes, output_limit(task.terms(), on)};
}

int Runner::cost_of(const Case& on) const {
  return run_cost(program.language, on.effort) + task.terms().case_cost +
         static_cast<int>(on.input.size() / 8000);
}

int Runner::spent_on(const Trial& trial) const {
  return trial.is_exhausted() ? 1000 : cost_of(*trial.on);
}

bool Runner::is_heavy(const Trial& trial) const {
  const Seconds slow_start = Seconds(0.003) * run_cost(program.language);
  return trial.outcome.cpu_time > kHeavyRun + slow_start;
}

Trial Runner::run(const SharedCase& on, Seconds patience) const {
  return run(on, on->run(bounds(*on, patience)));
}

Trial Runner::run(const SharedCase& on, const Run& request) const {
  constexpr std::size_t kBytesAtEachEnd = 8192;
  constexpr std::size_t kLinesOfErrors = 14;
  Trial trial = run_in_full(on, request);
  Outcome& outcome = trial.outcome;
  outcome.output = both_ends(outcome.output, kBytesAtEachEnd);
  outcome.errors =
      both_ends(error_excerpt(outcome.errors, source.name, kLinesOfErrors), kBytesAtEachEnd);
  return trial;
}

Trial Runner::run_in_full(const SharedCase& on, const Run& request) const {
  return judged(on, executor.run(program, request));
}

Trial Runner::judged(const SharedCase& on, Outcome ran) const {
  Trial trial{.on = on, .outcome = std::move(ran)};
  Outcome& outcome = trial.outcome;
  if (source.driver) function::take_result(source, outcome);
  if (trial.finished()) {
    if (!is_edited) {
      Ruling ruling = task.check(executor, *on, outcome.output);
      trial.mismatch = std::move(ruling.mismatch);
      trial.fault = std::move(ruling.fault);
    } else if (!is_right(task, executor, *on, outcome.output)) {
      trial.mismatch.emplace();
    }
    trial.answer = lone_number(outcome.output);
    if (outcome.cpu_time > time_for(*on)) trial.verdict = Verdict::time_limit;
    if (trial.mismatch) trial.verdict = Verdict::wrong_answer;
    if (!trial.passes() && !on->has_answer) trial.fault.reset();
  } else {
    trial.verdict = trial.hung()                                ? Verdict::time_limit
                    : outcome.ending == Ending::too_much_output ? Verdict::output_limit
                    : outcome.ending == Ending::out_of_memory   ? Verdict::memory_limit
                                                                : Verdict::runtime_error;
  }
  return trial;
}

Trial Runner::confirmed(Trial trial) const {
  if (trial.on && trial.on->is_crowded && !trial.fault &&
      (trial.verdict == Verdict::time_limit || trial.verdict == Verdict::memory_limit)) {
    trial.fault = {"crowded", trial.on->origin,
                   worded({"it has a great many tests, more than the problem may mean to allow. "
                           "The solution runs out of time or memory there, so check the statement",
                           "테스트가 아주 많아서 문제의 의도를 넘을 수 있는 입력입니다. 풀이가 "
                           "여기서 시간이나 메모리 제한을 넘으니 문제의 조건을 확인해 보세요"})};
  }
  if (trial.passes() || trial.fault) return trial;
  trial.fault = excuse_for(*trial.on, trial.verdict);
  if (!trial.fault && trial.verdict == Verdict::wrong_answer && task.may_have_strayed(*trial.on)) {
    const MadeCase other = task.answer_past_faults(executor, *trial.on);
    // Any third answer is wrong, but a study has no use for a case whose right one is not known.
    if (other.on && ((trial.on->has_one_opinion && !is_edited) || run(other.on).is_right()))
      trial.fault = other.fault;
  }
  return trial;
}

std::optional<Fault> Runner::excuse_for(const Case& on, Verdict verdict) const {
  if (auto fault = task.doubt(executor, on))
    return verdict == Verdict::time_limit && fault->topic == kTooDeepToCheck ? std::nullopt : fault;
  // On a case of ours, `doubt` has looked for an overflow already.
  if (verdict != Verdict::wrong_answer || on.is_ours()) return std::nullopt;
  return task.doubt_wrapped(executor, on);
}

Trials Runner::confirmed(Trials trials) const {
  std::vector<SharedCase> failed;
  for (const Trial& trial : trials) {
    if (!trial.passes() && !trial.fault) failed.push_back(trial.on);
  }
  task.doubt_ahead(executor, failed);
  executor.for_each(trials.size(),
                    [&](std::size_t at) { trials[at] = confirmed(std::move(trials[at])); });
  return trials;
}

bool Runner::accepts(const Case& on, std::string_view output) const {
  return is_right(task, executor, on, source.driver ? function::result_in(output) : output);
}

void Runner::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  program.language ? executor.for_each(count, work) : executor.Executor::for_each(count, work);
}

std::size_t Runner::first_where(std::size_t count,
                                const std::function<bool(std::size_t)>& test) const {
  std::atomic<std::size_t> first = count;
  for_each(count, [&](std::size_t at) {
    executor.check_in();
    if (at > first || !test(at)) return;
    for (std::size_t known = first; at < known && !first.compare_exchange_weak(known, at);) {
    }
  });
  return first;
}

}  // namespace gridmax::judge
