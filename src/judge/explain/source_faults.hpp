#pragma once

#include "judge/run/executor.hpp"
#include "judge/verdict/observation.hpp"

namespace gridmax::judge {

/// What stopped a build, or what is worth knowing of one that worked.
Observations build_faults(const Source& source, const Program& program);

}  // namespace gridmax::judge
