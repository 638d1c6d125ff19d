#pragma once

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// Runs a solution on many small cases in its harness, where starting an interpreter or a JVM takes
/// far longer than such a run. No verdict may rest on these runs.
class Rehearsal {
 public:
  /// `known` are real runs, whose output the harness must repeat.
  Rehearsal(const Runner& runner, const Trials& known);

  /// A confirmed trial for each. It has no case where only a real run can tell how it ends.
  [[nodiscard]] Trials run(std::span<const PlannedCase> planned) const;

 private:
  [[nodiscard]] Trials run_made(const std::vector<SharedCase>& cases) const;

  const Runner& runner_;
  std::optional<Harness> harness_;
};

}  // namespace gridmax::judge
