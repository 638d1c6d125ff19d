#pragma once

#include "base/stopwatch.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// Runs smaller cases like `slow`, to see how the time grows and what size is still in time.
Observations measure_growth(Runner& runner, const Trial& slow, const Deadline& deadline);

}  // namespace gridmax::judge
