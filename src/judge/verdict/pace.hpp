#pragma once

#include <set>

#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// Learns from which size on a solution's runs are too long to be made by the hundred.
class Pace {
 public:
  /// These are real runs, and not a harness's: the quickest tells what no smaller input saves.
  explicit Pace(const Trials& real);

  void note(const Trials& trials);
  /// Never of an input that is no larger than one that fails.
  [[nodiscard]] bool is_too_long(std::string_view input) const;

 private:
  Seconds start_{};
  std::set<std::pair<std::size_t, SharedCase>> long_runs_;  // each with its bytes
  std::size_t smallest_failure_ = SIZE_MAX;
};

}  // namespace gridmax::judge
