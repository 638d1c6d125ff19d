#pragma once

#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// Learns from which size on a solution's runs are too long to be made by the hundred.
class Pace {
 public:
  void note(const Trials& trials);
  /// Never of an input that is no larger than one that fails.
  [[nodiscard]] bool is_too_long(std::string_view input) const;

 private:
  std::vector<std::pair<Seconds, std::size_t>> runs_;  // each with the bytes of its input
  std::size_t smallest_failure_ = SIZE_MAX;
  std::size_t least_long_ = SIZE_MAX;
};

}  // namespace gridmax::judge
