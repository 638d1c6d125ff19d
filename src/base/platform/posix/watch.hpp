#pragma once

#include "base/platform/job.hpp"

// These run in the supervisor's own process, which has no children but the job's.
namespace gridmax::platform {

/// Makes this process the heir of its jobs' orphans, and lets `watch` hear of a child's end.
void prepare_to_watch();

/// Runs a job within its caps, and leaves none of its processes alive.
/// It gives up as soon as `lifeline` can be read.
JobResult watch(const Job& job, int lifeline);

}  // namespace gridmax::platform
