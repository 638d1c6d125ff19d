#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/explain/trace/recording.hpp"

namespace gridmax::judge {

/// Enough to hold several turns of the longest cycle that is sought on an input of this size.
std::int64_t steps_to_see_cycles(std::size_t input_bytes);

/// If the recording ends in a loop whose tests see the same values turn after turn: that loop, the
/// lines that set those values, and the steps of one turn. Otherwise nothing.
Explanation stuck_loop(const Recording& recording, const std::vector<Probe>& probes,
                       std::size_t input_bytes);

}  // namespace gridmax::judge
