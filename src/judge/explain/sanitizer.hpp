#pragma once

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// Builds the source again with run-time checks, if its language has them, and gives what they say
/// on this case.
Observations run_sanitized(Runner& runner, Source source, const Case& on);

}  // namespace gridmax::judge
