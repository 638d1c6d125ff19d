#include "judge/explain/explainers.hpp"
#include "judge/explain/mutation/profile.hpp"

namespace gridmax::judge {

Explanation crash_lines(const Evidence& evidence) {
  Observations suspects;
  for (const auto& [fact, values, line] : evidence.so_far.findings) {
    if (fact == Fact::sanitizer_report)
      suspects.push_back({Fact::sanitizer_stops_here, values, line});
    if (fact == Fact::missing_return) suspects.push_back({fact, values, line});
  }
  const Trial& failure = evidence.failure.trial;
  const bool is_of_memory = failure.verdict == Verdict::memory_limit;
  int line = failure.outcome.crash.line;
  if (line == 0 && is_of_memory && evidence.can_instrument())
    line = line_out_of_memory(evidence.runner, evidence.outline(), failure);
  if (line > 0)
    suspects.push_back({is_of_memory ? Fact::memory_runs_out_here : Fact::crashes_here, {}, line});
  if (suspects.empty() || is_of_memory || is_script(evidence.runner.program.language))
    return {.suspects = suspects};
  const int stop = suspects.front().line;
  for (const auto& [sort, comparison] : evidence.outline().comparisons) {
    if (sort == stop) suspects.push_back({Fact::orders_the_sort, {std::int64_t{sort}}, comparison});
  }
  return {.suspects = suspects};
}

}  // namespace gridmax::judge
