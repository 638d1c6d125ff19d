#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/explain/trace/recording.hpp"

namespace gridmax::judge {

/// If the recording ends in a loop whose tests see the same values turn after turn: that loop, the
/// lines that set those values, and the steps of one turn. Otherwise nothing.
Explanation stuck_loop(const Recording& recording, const std::vector<Probe>& probes);

}  // namespace gridmax::judge
