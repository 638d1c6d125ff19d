#include "judge/explain/explainers.hpp"

namespace gridmax::judge {

Explanation crash_lines(const Evidence& evidence) {
  Observations suspects;
  for (const auto& [fact, values, line] : evidence.so_far.findings) {
    if (fact == Fact::sanitizer_report)
      suspects.push_back({Fact::sanitizer_stops_here, values, line});
    if (fact == Fact::missing_return) suspects.push_back({fact, values, line});
  }
  const Crash& crash = evidence.failure.trial.outcome.crash;
  if (crash.line > 0) suspects.push_back({Fact::crashes_here, {}, crash.line});
  return {.suspects = suspects};
}

}  // namespace gridmax::judge
