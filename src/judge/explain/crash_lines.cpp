#include "judge/explain/explainers.hpp"
#include "judge/explain/mutation/profile.hpp"

namespace gridmax::judge {
namespace {

// What the line that stopped rests on: the sizes of its arrays, and the order of its sort.
Observations lines_behind(const Outline& outline, int stop, bool is_of_an_index) {
  Observations suspects;
  for (const auto& [sort, comparison] : outline.comparisons) {
    if (sort == stop) suspects.push_back({Fact::orders_the_sort, {std::int64_t{sort}}, comparison});
  }
  for (const auto& [use, array, size] : outline.fixed_arrays) {
    if (use == stop && is_of_an_index)
      suspects.push_back({Fact::sizes_the_array, {array, std::int64_t{use}}, size});
  }
  return suspects;
}

// A JVM may be ended for its memory before its stack is full, and then it names no line.
Crash crash_with_less_stack(const Runner& runner, const Trial& failure) {
  Run run = failure.on->run(runner.bounds(*failure.on, Seconds(1) + 2 * failure.outcome.cpu_time));
  run.jvm_stack_megabytes =
      std::max(std::min(run.bounds.megabytes, run.jvm_stack_megabytes) / 2, 1);
  const Crash crash = runner.executor.run(runner.program, run).crash;
  return crash.is_at_recursion ? crash : Crash{};
}

}  // namespace

Explanation crash_lines(const Evidence& evidence) {
  const Observations& known = evidence.so_far.findings;
  Observations suspects;
  bool is_of_an_index = false;
  for (const auto& [fact, values, line] : known) {
    if (fact == Fact::missing_return) suspects.push_back({fact, values, line});
    if (fact != Fact::sanitizer_report || has(known, Fact::overflows_in_passes)) continue;
    suspects.push_back({Fact::sanitizer_stops_here, values, line});
    // An index that is negative, or into a vector, is no fault of an array's size.
    const auto& cause = std::get<std::string>(values[0]);
    is_of_an_index = std::get<CrashKind>(values[1]) == CrashKind::bad_index &&
                     !contains(cause, "index -") && !contains(cause, "heap-") &&
                     !contains(cause, "size()");
  }
  const Trial& failure = evidence.failure.trial;
  const bool is_of_memory = failure.verdict == Verdict::memory_limit;
  Crash crash = failure.outcome.crash;
  if (crash.line == 0 && is_of_memory && evidence.runner.program.language == SourceLanguage::java)
    crash = crash_with_less_stack(evidence.runner, failure);
  int line = crash.line;
  if (line == 0 && is_of_memory && evidence.can_instrument())
    line = line_out_of_memory(evidence.runner, evidence.outline(), failure);
  const Fact fact = crash.is_at_recursion ? Fact::calls_pile_up
                    : is_of_memory        ? Fact::memory_runs_out_here
                                          : Fact::crashes_here;
  if (line > 0) suspects.push_back({fact, {}, line});
  if (!suspects.empty() && !is_of_memory && !is_script(evidence.runner.program.language))
    append(suspects, lines_behind(evidence.outline(), suspects.front().line, is_of_an_index));
  return {.suspects = suspects};
}

}  // namespace gridmax::judge
