#pragma once

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// Of the trials with the same verdict as `failure`.
const Trial& smallest_like(const Trial& failure, const Trials& trials);

/// A run with the same verdict, on as simple a case as can be found in a few seconds.
const Trial& shrink(Runner& runner, const Trial& failure);

}  // namespace gridmax::judge
