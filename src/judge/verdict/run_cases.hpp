#pragma once

#include <span>

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// Runs the cases until the verdict is clear, or with `keep_going` until eight in a row hang. They
/// run side by side, but the trials are those that one at a time would give.
///
/// A time-out on a board does not end the test, since a later one may show that the solution is
/// wrong too. But an unfinished board is the last of its size, and two in a row are the end.
Trials run_plan(Runner& runner, std::span<const PlannedCase> plan, bool keep_going);

/// The run that gives the verdict: the first fault, or else the first hang, or else the slowest.
const Trial& deciding_trial(const Trials& trials);

}  // namespace gridmax::judge
