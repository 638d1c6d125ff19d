#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace gridmax {

/// Puts `value` among the largest few, which are in falling order. It takes no branch.
template <std::size_t kCount>
void keep_largest(std::array<int, kCount>& largest, int value) {
  for (int& place : largest) {
    const int larger = std::max(place, value);
    value = std::min(place, value);
    place = larger;
  }
}

}  // namespace gridmax
