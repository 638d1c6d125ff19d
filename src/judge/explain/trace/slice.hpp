#pragma once

#include "judge/explain/trace/recording.hpp"

namespace gridmax::judge {

/// The few steps that made the first wrong value, or led to the crash or the early end, in order.
/// Empty if that is among the steps that were left out.
std::vector<KeyStep> key_steps(const Recording& recording, const Trial& failure);

}  // namespace gridmax::judge
