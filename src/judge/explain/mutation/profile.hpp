#pragma once

#include <map>

#include "judge/explain/mutation/outline.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// For each line, the share of the first `time` of a run that is spent there, by sampling.
/// A call into a library counts for the line that makes it. Empty if it cannot be measured.
std::map<int, double> profile(const Runner& runner, const Outline& outline, const Case& on,
                              Seconds time);

/// The line whose request takes its memory past the limit, in Python and C++. 0 if none is seen.
int line_out_of_memory(const Runner& runner, const Outline& outline, const Trial& failure);

}  // namespace gridmax::judge
