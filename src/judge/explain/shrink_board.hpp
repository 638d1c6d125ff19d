#pragma once

#include <functional>

#include "solve/cases/table.hpp"

namespace gridmax::judge {

struct ShrinkRules {
  const cases::Limits& limits;
  std::function<bool(const cases::Table&)> still_fails;
  std::function<bool()> is_time_up;
};

/// Takes rows and columns from `table`, then makes its values smaller and fewer, for as long as
/// it still fails. `table` must be within the limits, and `still_fails` must refuse any that is
/// not.
cases::Table shrink_board(cases::Table table, const ShrinkRules& rules);

}  // namespace gridmax::judge
