#pragma once

#include "gridmax/tetromino.hpp"
#include "solve/reader/format.hpp"

namespace gridmax::tetromino {

inline reader::Format format() {
  return {.values = {-kMaxValue, kMaxValue},
          .max_side = kMaxSide,
          .one_number_size = false,
          .unsized_stack = 0};
}

}  // namespace gridmax::tetromino
