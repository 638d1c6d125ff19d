#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/explain/trace/recording.hpp"

namespace gridmax::judge {

/// The prints in a recording of the failure that should not be there, that lay out a right value
/// wrongly, or that show a start value, as suspects. Mending them is no fix where there is a second
/// fault.
Observations stray_prints(const Evidence& evidence, const Recording& recording);

}  // namespace gridmax::judge
