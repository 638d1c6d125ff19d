#pragma once

#include "judge/run/limits.hpp"
#include "judge/verdict/observation.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// For a solution that gave no wrong answer. `is_explained` if the cause of a hang is known.
Observations observe_time(const Trial& worst, const Trials& trials, const Limits& limits,
                          bool is_explained);

}  // namespace gridmax::judge
