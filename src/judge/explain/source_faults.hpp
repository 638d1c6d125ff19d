#pragma once

#include "judge/problem/case.hpp"
#include "judge/run/executor.hpp"
#include "judge/verdict/observation.hpp"

namespace gridmax::judge {

/// What stopped a build, or what is worth knowing of one that worked.
Observations build_faults(const Source& source, const Program& program);
/// The lines that open the case under the name of its own file.
Observations opened_case_files(const Source& source, const Case& on);

}  // namespace gridmax::judge
