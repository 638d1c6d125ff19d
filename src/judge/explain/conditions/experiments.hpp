#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/explain/trace/coverage.hpp"
#include "judge/verdict/rehearsal.hpp"

namespace gridmax::judge {

/// Tells how a solution ends on many small cases, and which of its statements run.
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

  const Evidence& evidence_;
  const Runner& runner_;
  Trials known_;  // the failure last
  Rehearsal rehearsal_;
  std::optional<Coverage> coverage_;
  bool has_sought_coverage_ = false;
  std::map<std::string, Coverage::Covered> covered_;  // by input
  std::atomic<int> exhausted_runs_ = 0;
};

}  // namespace gridmax::judge
