#pragma once

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// Runs a solution on many small cases in its harness, where starting an interpreter or a JVM takes
/// far longer than such a run. No verdict may rest on these runs.
class Rehearsal {
 public:
  /// `known` are real runs, the last few of which the harness must repeat. Of most crashes a
  /// harness tells only that there was one, which is enough only `with_crashes`.
  Rehearsal(const Runner& runner, const Trials& known, bool with_crashes = false);

  /// Whether a harness would tell all of how this run ended: its output, or its exception.
  static bool tells_all_of(const Trial& trial, const Program& program);

  [[nodiscard]] bool is_on() const { return harness_ && !harness_->has_given_up(); }
  /// A trial for each, which may be null. It has no case where only a real run can tell how it
  /// ends.
  Trials run(std::span<const SharedCase> cases);

 private:
  bool repeats_an_output(const Trials& rehearsed);

  const Runner& runner_;
  bool with_crashes_;
  bool has_repeated_output_ = false;
  std::optional<Harness> harness_;
};

}  // namespace gridmax::judge
