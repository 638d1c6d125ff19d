#pragma once

#include "judge/verdict/run_cases.hpp"

namespace gridmax::judge {

/// A failure on an input that the problem may not allow is only a disagreement.
struct Settlement {
  Judgement counted;              ///< The verdict stands on these.
  Judgement studied;              ///< The same; or all, where there is a disagreement.
  std::vector<Text> unchecked{};  ///< For a disagreement: the limits that were not understood.
};

Settlement settle(const Runner& runner, const Judgement& all);

}  // namespace gridmax::judge
