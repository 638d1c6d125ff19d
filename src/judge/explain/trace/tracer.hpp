#pragma once

#include "judge/explain/trace/probes.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// In place of a count of steps: the tracer is to tell only of each probe's first two hits.
inline constexpr std::int64_t kCountsOnly = -1;

/// `source` with the instrumented text, and the tracer for its language. That prints the first
/// steps, and then those from the count `resume_at`.
Source with_tracer(Source source, const Instrumented& instrumented, std::int64_t resume_at);

/// A tracer prints so many steps, and more from the count that it is given.
inline constexpr std::int64_t kFirstSteps = 2000;
Program build_traced(const Runner& runner, const Instrumented& instrumented,
                     std::int64_t resume_at);

}  // namespace gridmax::judge
