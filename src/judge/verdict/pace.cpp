#include "judge/verdict/pace.hpp"

#include <algorithm>

namespace gridmax::judge {

Pace::Pace(const Trials& real) {
  for (const Trial& trial : real) {
    if (&trial == &real.front() || trial.outcome.cpu_time < start_) start_ = trial.outcome.cpu_time;
  }
  note(real);
}

void Pace::note(const Trials& trials) {
  constexpr Seconds kLong{0.25};
  for (const Trial& trial : trials) {
    if (!trial.on || trial.fault) continue;
    const std::size_t bytes = trial.on->input.size();
    if (trial.outcome.cpu_time > start_ + kLong) long_runs_.emplace(bytes, trial.on);
    if (trial.is_faulty()) smallest_failure_ = std::min(smallest_failure_, bytes);
  }
}

bool Pace::is_too_long(std::string_view input) const {
  constexpr std::ptrdiff_t kLeastLongRuns = 3;  // one may be chance
  return input.size() > smallest_failure_ && std::ssize(long_runs_) >= kLeastLongRuns &&
         input.size() >= std::next(long_runs_.begin(), kLeastLongRuns - 1)->first;
}

}  // namespace gridmax::judge
