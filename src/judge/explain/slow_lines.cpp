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

// The slowest first. None where the time is spread out, since no line then says why it is slow.
Observations hot_lines(const Shares& shares) {
  constexpr double kLeastShare = 0.12;
  constexpr double kLeastTogether = 0.5;
  std::multimap<double, int, std::greater<>> lines;
  for (const auto& [line, share] : shares) {
    if (share >= kLeastShare) lines.emplace(share, line);
  }
  Observations hot;
  double together = 0;
  for (const auto& [share, line] : lines) {
    hot.push_back({Fact::time_goes_here, {percentage(share)}, line});
    together += share;
  }
  return together >= kLeastTogether ? hot : Observations{};
}

// Any program starts by reading and setting up, so that counts only if it goes on for long.
bool may_be_setting_up(const Outline& outline, const Shares& shares, const Case& on) {
  constexpr std::size_t kLeastBytes = 100'000;
  if (const auto trap = slow_operation(outline, shares)) return trap->fact == Fact::slow_input;
  return !shares.empty() && hot_lines(shares).empty() && on.input.size() >= kLeastBytes;
}

}  // namespace

Explanation slow_lines(const Evidence& evidence) {
  const Trial& slow = evidence.failure.trial;
  if (slow.verdict != Verdict::time_limit || evidence.so_far.has_stuck_loop()) return {};
  const Runner& runner = evidence.runner;
  const Outline& outline = evidence.outline();
  runner.progress(activity::kTiming);
  const Seconds most = 0.7 * slow.outcome.cpu_time;
  Shares shares = profile(runner, outline, *slow.on, std::min(Seconds(1.5), most));
  if (may_be_setting_up(outline, shares, *slow.on))
    shares = profile(runner, outline, *slow.on, std::min(runner.limits.time, most));

  Explanation found;
  if (const auto trap = slow_operation(outline, shares)) found = {{*trap}, {*trap}};
  append(found.suspects, hot_lines(shares));
  return found;
}

}  // namespace gridmax::judge
