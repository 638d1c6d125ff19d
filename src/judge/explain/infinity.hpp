#pragma once

#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// Whether its first wrong word stands for infinity, where 0, -1 or a word for "none" is wanted.
bool prints_infinity_for_none(const Trial& trial);

}  // namespace gridmax::judge
