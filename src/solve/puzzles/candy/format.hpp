#pragma once

#include "gridmax/candy.hpp"
#include "solve/reader/format.hpp"

namespace gridmax::candy {

inline reader::Format format() { return {.letters = true, .max_side = kMaxSide}; }

}  // namespace gridmax::candy
