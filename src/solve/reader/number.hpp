#pragma once

#include <cstdint>
#include <string_view>

#include "gridmax/error.hpp"
#include "solve/reader/format.hpp"

namespace gridmax::reader {

/// Whether `text` is a number of any kind, even one that `parse_number` refuses.
bool is_number(std::string_view text);

/// Reads 7, +7 or 7.0. Throws InputError for anything else, and outside `range`.
std::int64_t parse_number(std::string_view text, Range range, Place place);

}  // namespace gridmax::reader
