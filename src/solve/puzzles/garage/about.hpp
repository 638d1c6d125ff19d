#pragma once

#include <vector>

#include "gridmax/catalog.hpp"

namespace gridmax::garage {

inline constexpr int kContestSide = 15;

/// What a variant changes in the statement.
struct Terms {
  int turns = 0;
  int max_side = 0;
  Allowance allowance;
  std::vector<Sample> samples;
};

const About& about();
Statement statement(Language language);
Statement statement(Language language, const Terms& terms);

}  // namespace gridmax::garage
