#pragma once

#include "judge/explain/explanation.hpp"

namespace gridmax::judge {

/// An edit may mend fewer than so many by chance.
inline constexpr int kEnoughFailures = 8;

/// The runs for a smoke test: the cheapest, but from all through them, and failures in turn with
/// passes. The first is a failure. Shrunk cases are all alike, so only the last of those is used.
Trials smoke_cases(const Evidence& evidence);

}  // namespace gridmax::judge
