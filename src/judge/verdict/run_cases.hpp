#pragma once

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// What the task's own cases show. Nothing that comes later changes it.
struct Judgement {
  Trials trials{};
  std::vector<Fault> set_aside{};
  bool passes_last_failure = false;

  /// The run that gives the verdict: the first fault, or else the first hang, or else the slowest.
  [[nodiscard]] const Trial& deciding() const;
  /// How long a further run is worth waiting for.
  [[nodiscard]] Seconds patience() const;
  /// Whether a case at the limits was judged, and none was left out for its large values.
  [[nodiscard]] bool reaches_limits() const;
};

/// Runs the plan until the verdict is clear, or with `keep_going` until eight in a row hang. The
/// cases run side by side, but the trials are those that one at a time would give.
/// Throws Error if the problem is too faulty for a verdict.
Judgement run_cases(const Runner& runner, bool keep_going,
                    const std::optional<LastFailure>& last_failure = {});

}  // namespace gridmax::judge
