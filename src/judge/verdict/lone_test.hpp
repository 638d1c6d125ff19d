#pragma once

#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// For a stored case whose answer is "#1 ...", "#2 ..." and so on, as SWEA's are: the run on its
/// first wrong test alone, if that goes wrong in just the same way. It needs no reference.
std::optional<Trial> lone_test(const Runner& runner, const Trial& whole, Seconds patience);

}  // namespace gridmax::judge
