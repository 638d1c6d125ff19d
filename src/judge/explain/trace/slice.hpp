#pragma once

#include "judge/explain/trace/recording.hpp"

namespace gridmax::judge {

/// The few steps that made the first wrong value, or led to the crash, in order. Empty if the
/// output only ended too soon, or if that step is among those that were left out.
std::vector<KeyStep> key_steps(const Recording& recording, const Trial& failure);
/// The same, of what a function returned.
std::vector<KeyStep> steps_to_result(const Recording& recording);

}  // namespace gridmax::judge
