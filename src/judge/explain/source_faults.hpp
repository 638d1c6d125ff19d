#pragma once

#include "judge/verdict/observation.hpp"
#include "judge/verdict/trial.hpp"

// Faults that show in a source's text. Each is named only if the build or a run bears it out.
namespace gridmax::judge {

Observations inspect_build(const Source& source, const Program& program);
Observations inspect_failed_source(const Source& source, const Trial& failure);

}  // namespace gridmax::judge
