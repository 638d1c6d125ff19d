#include "judge/explain/timing.hpp"

#include <algorithm>

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {
namespace {

constexpr double kNearShare = 0.7;  // of the time limit: machines differ by this much

}  // namespace

Observations observe_time(const Trial& worst, const Trials& trials, const Limits& limits,
                          bool is_explained) {
  const Outcome& outcome = worst.outcome;
  const InputSize size = size_of(*worst.on);
  Observations all;
  if (!worst.finished()) {
    const std::int64_t right =
        std::count_if(trials.begin(), trials.end(), std::mem_fn(&Trial::is_right));
    if (outcome.idle_time > outcome.cpu_time) {
      return {{Fact::asleep, {size, outcome.idle_time, outcome.cpu_time}}};
    }
    all.push_back({right == 0 ? Fact::finished_no_case : Fact::did_not_finish,
                   {size, outcome.cpu_time, limits.time, right}});
    if (is_tiny(*worst.on) && !is_explained) all.push_back({Fact::endless_loop});
    return all;
  }
  if (worst.verdict == Verdict::time_limit) {
    all.push_back({Fact::too_slow, {outcome.cpu_time, size, limits.time}});
  }
  if (outcome.cpu_time > limits.time * kNearShare && outcome.cpu_time < limits.time / kNearShare) {
    all.push_back({Fact::near_the_limit, {outcome.cpu_time, limits.time}});
  }
  return all;
}

}  // namespace gridmax::judge
