#pragma once

#include <string_view>

namespace gridmax {

/// The letters to add, drop, change or exchange, whatever their case.
int edit_distance(std::string_view one, std::string_view other);

}  // namespace gridmax
