#include "base/select.hpp"
#include "judge/explain/explainers.hpp"

namespace gridmax::judge {

namespace {

// Beyond what its language alone would explain.
bool is_far_slower(const Trial& trial, SourceLanguage language) {
  const auto pace = [](SourceLanguage one) {
    return one == SourceLanguage::python ? 20.0 : is_c_or_cpp(one) ? 1.0 : 5.0;
  };
  const Case& on = *trial.on;
  return on.answered_in && trial.outcome.cpu_time > Seconds(0.5) &&
         trial.outcome.cpu_time >
             10 * on.answer_time * std::max(pace(language) / pace(*on.answered_in), 1.0);
}

}  // namespace

// A problem's own small case seldom takes long, unless it takes for ever.
bool is_merely_slow(const Trial& failure) {
  return failure.verdict == Verdict::time_limit && (failure.finished() || !failure.on->is_small);
}

Explanation timing(const Evidence& evidence) {
  constexpr double kNearShare = 0.7;  // of the time limit: machines differ by this much
  const Trial& worst = evidence.failure.trial;
  const Observations& known = evidence.so_far.findings;
  const bool is_judges_speed = evidence.runner.executor.slowness() == 1;
  if (worst.is_faulty() || (worst.passes() && !is_judges_speed) || has(known, Fact::counts_tests))
    return {};
  const Seconds time = worst.outcome.cpu_time;
  const Seconds limit = evidence.runner.limits.time;
  const InputSize size = worst.on->size;
  if (worst.hung() && worst.outcome.idle_time > time)
    return {{{Fact::asleep, {size, worst.outcome.idle_time, time}}}};

  const bool is_function = evidence.runner.source.driver.has_value();
  Observations facts;
  const std::int64_t right = std::ssize(those(evidence.judgement.trials, &Trial::is_right));
  if (worst.hung()) {
    facts.push_back(
        {right == 0 ? Fact::finished_no_case : Fact::did_not_finish, {size, time, limit, right}});
    const bool is_explained =
        has(known, Fact::sanitizer_report) || has(known, Fact::missing_return);
    if (worst.on->is_tiny && !is_explained) facts.push_back({Fact::endless_loop});
  } else {
    const bool ran_all =
        evidence.options.keep_going || evidence.runner.task.terms().goes_on_when_slow;
    if (!worst.passes() && worst.on->has_answer)
      facts.push_back(
          {ran_all ? Fact::too_slow : Fact::too_slow_to_go_on, {time, size, limit, right}});
    if (worst.passes() && is_function && is_far_slower(worst, *evidence.runner.program.language))
      facts.push_back({Fact::far_slower, {time, size, worst.on->answer_time}});
    if (time > limit * kNearShare && time < limit / kNearShare)
      facts.push_back({Fact::near_the_limit, {time, limit}});
    const Terms& terms = evidence.runner.task.terms();
    const Seconds bare_limit = evidence.options.time_scale * terms.allowance.native_time;
    if (worst.passes() && terms.is_extra_time_assumed && !evidence.options.time_limit &&
        time > bare_limit)
      facts.push_back({Fact::needs_extra_time, {time, bare_limit}});
  }
  const bool is_cpython = evidence.runner.program.language == SourceLanguage::python;
  const bool is_stuck = worst.on->is_tiny || evidence.so_far.has_stuck_loop();
  if (!worst.passes() && !is_stuck && is_cpython && is_judges_speed && !is_function)
    facts.push_back({Fact::try_pypy});
  return {facts};
}

}  // namespace gridmax::judge
