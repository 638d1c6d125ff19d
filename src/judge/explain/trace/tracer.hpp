#pragma once

#include "judge/explain/trace/probes.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

inline constexpr std::int64_t kFirstSteps = 2000;
inline constexpr std::int64_t kLaterSteps = 4000;

/// The steps that a tracer prints after its first ones.
struct Window {
  std::int64_t start = kFirstSteps;
  std::int64_t steps = kLaterSteps;
};

/// In place of any steps: the tracer is to tell only of each probe's first two hits.
inline constexpr Window kCountsOnly{-1, 0};

/// `source` with the instrumented text, and the tracer for its language.
Source with_tracer(Source source, const Instrumented& instrumented, Window window);

Program build_traced(const Runner& runner, const Instrumented& instrumented, Window window = {});

}  // namespace gridmax::judge
