#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/explain/trace/recording.hpp"

namespace gridmax::judge {

/// The debugging prints in a recording of the failure, as suspects. Taking them out is no fix where
/// there is a second fault.
Observations stray_prints(const Evidence& evidence, const Recording& recording);

}  // namespace gridmax::judge
