#include <cmath>

#include "judge/explain/explainers.hpp"
#include "judge/explain/mutation/profile.hpp"

namespace gridmax::judge {
namespace {

using Shares = std::map<int, double>;

std::int64_t percentage(double share) { return std::lround(100 * share); }

std::optional<Observation> slow_operation(const Outline& outline, const Shares& shares) {
  constexpr double kLeastShare = 0.45;
  for (Observation one : outline.slow_operations) {
    const auto share = shares.find(one.line);
    if (share == shares.end() || share->second < kLeastShare) continue;
    one.values.emplace_back(percentage(share->second));
    return one;
  }
  return std::nullopt;
}

}  // namespace

Explanation slow_lines(const Evidence& evidence) {
  constexpr double kLeastShare = 0.12;
  const Trial& slow = evidence.failure.trial;
  if (slow.verdict != Verdict::time_limit || evidence.so_far.has_stuck_loop()) return {};
  const Runner& runner = evidence.runner;
  const Outline& outline = evidence.outline();
  runner.progress(activity::kTiming);
  const Seconds most = 0.7 * slow.outcome.cpu_time;
  Shares shares = profile(runner, outline, *slow.on, std::min(Seconds(1.5), most));
  // Any program starts by reading, so that is blamed only if it goes on for long.
  if (const auto first = slow_operation(outline, shares); first && first->fact == Fact::slow_input)
    shares = profile(runner, outline, *slow.on, std::min(runner.limits.time, most));

  Explanation found;
  if (const auto trap = slow_operation(outline, shares)) found = {{*trap}, {*trap}};
  std::multimap<double, int, std::greater<>> lines;
  for (const auto& [line, share] : shares) {
    if (share >= kLeastShare) lines.emplace(share, line);
  }
  for (const auto& [share, line] : lines)
    found.suspects.push_back({Fact::time_goes_here, {percentage(share)}, line});
  return found;
}

}  // namespace gridmax::judge
