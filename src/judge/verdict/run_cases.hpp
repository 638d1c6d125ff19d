#pragma once

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// What the task's own cases show. Nothing that comes later changes it.
struct Judgement {
  Trials trials{};
  std::vector<Fault> set_aside{};

  /// The run that gives the verdict: the first fault, or else the first hang, or else the slowest.
  [[nodiscard]] const Trial& deciding() const;
  /// How long a further run is worth waiting for.
  [[nodiscard]] Seconds patience() const;
};

/// The trials that a verdict may rest on. With `is_disputed`, no failure on a guessed case is one.
Judgement without_doubtful(Judgement judgement, bool is_disputed);

/// Runs the plan until the verdict is clear, or with `keep_going` until eight in a row hang. The
/// cases run side by side, but the trials are those that one at a time would give.
/// Throws Error if the problem is too faulty for a verdict.
Judgement run_cases(const Runner& runner, bool keep_going);

}  // namespace gridmax::judge
