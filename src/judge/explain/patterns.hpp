#pragma once

#include "judge/verdict/observation.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

struct Evidence {
  Trials all;
  /// The runs before shrinking. Shrunk cases are all alike, so they prove nothing by their number.
  Trials independent;
  Verdict verdict;  ///< The failures to speak of. There must be one.
};

/// Facts that held on all the failures, and that set them apart from the passes. Never empty.
Observations observe(const Task& task, const Evidence& evidence);

/// Where a long output goes wrong, or what a checker says of it.
Observations observe_mismatch(const Trial& failure);

/// Whether it took a grown case to fail the solution.
Observations observe_growth(const Trial& failure, const Trials& trials);

}  // namespace gridmax::judge
