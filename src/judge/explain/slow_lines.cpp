#include <cmath>

#include "judge/explain/explainers.hpp"
#include "judge/explain/mutation/profile.hpp"

namespace gridmax::judge {

Explanation slow_lines(const Evidence& evidence) {
  constexpr double kLeastShare = 0.12;
  const Trial& slow = evidence.failure.trial;
  if (slow.verdict != Verdict::time_limit) return {};
  evidence.runner.progress(activity::kTiming);
  const Seconds time = std::min(Seconds(1.5), 0.7 * slow.outcome.cpu_time);
  std::multimap<double, int, std::greater<>> lines;
  for (const auto& [line, share] : profile(evidence.runner, evidence.outline(), *slow.on, time)) {
    if (share >= kLeastShare) lines.emplace(share, line);
  }
  Observations suspects;
  for (const auto& [share, line] : lines)
    suspects.push_back({Fact::time_goes_here, {std::int64_t{std::lround(100 * share)}}, line});
  return {.suspects = suspects};
}

}  // namespace gridmax::judge
