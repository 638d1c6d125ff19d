#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/explain/trace/coverage.hpp"

namespace gridmax::judge {

/// Runs a solution on many small cases: in its harness where that does just as the solution does,
/// since starting a JVM or an interpreter takes far longer than such a run.
class Experiments {
 public:
  explicit Experiments(const Evidence& evidence);

  /// After two runs out of time or memory it runs no more, and the rest have no case.
  Trials run(std::span<const SharedCase> cases);
  [[nodiscard]] bool has_given_up() const { return exhausted_runs_ >= 2; }
  /// Null if the solution's statements cannot be counted. The first call may need a build.
  const Coverage* coverage();
  /// For each case; empty where the run did not end well.
  std::vector<Hits> hits_on(std::span<const SharedCase> cases);

 private:
  void cover(std::span<const SharedCase> cases);
  [[nodiscard]] std::optional<Trial> covered_trial(const SharedCase& on) const;

  const Evidence& evidence_;
  const Runner& runner_;
  std::optional<Coverage> coverage_;
  bool has_sought_coverage_ = false;
  std::map<SharedCase, Coverage::Covered> covered_;
  int slow_runs_ = 0;
  std::atomic<int> exhausted_runs_ = 0;
};

}  // namespace gridmax::judge
