#include "judge/verdict/pace.hpp"

#include <algorithm>

namespace gridmax::judge {

// One long run may be chance. And what every run takes, such as a start, no smaller input saves.
void Pace::note(const Trials& trials) {
  constexpr Seconds kLong{0.25};
  constexpr std::size_t kLeastLongRuns = 3;
  for (const Trial& trial : trials) {
    if (!trial.on || trial.fault) continue;
    runs_.emplace_back(trial.outcome.cpu_time, trial.on->input.size());
    if (trial.is_faulty()) smallest_failure_ = std::min(smallest_failure_, trial.on->input.size());
  }
  if (runs_.empty()) return;
  const Seconds least = std::min_element(runs_.begin(), runs_.end())->first;
  std::vector<std::size_t> sizes;
  for (const auto& [time, bytes] : runs_) {
    if (time > least + kLong) sizes.push_back(bytes);
  }
  std::sort(sizes.begin(), sizes.end());
  least_long_ = sizes.size() < kLeastLongRuns ? SIZE_MAX : sizes[kLeastLongRuns - 1];
}

bool Pace::is_too_long(std::string_view input) const {
  return input.size() >= least_long_ && input.size() > smallest_failure_;
}

}  // namespace gridmax::judge
