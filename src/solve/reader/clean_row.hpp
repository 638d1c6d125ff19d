#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "gridmax/simd.hpp"
#include "solve/reader/format.hpp"

// The fast path. Each function reads a row of exactly `count` cells in the plainest form, or
// returns false and leaves the line to the general reader. `line` must lie in a TextStream,
// whose margins they read, and `row` needs kRowSlack spare places.
namespace gridmax::reader {

inline constexpr std::size_t kRowSlack = 64;

/// Numbers from 0 to 9999 between spaces, a vector at a time.
using SmallNumberParser = bool(std::string_view line, std::size_t count, std::uint32_t* row);

/// Null where there are no vector instructions.
SmallNumberParser* small_number_parser(Simd cap);

/// Numbers of up to ten digits between spaces. Negative ones are stored in two's complement.
bool parse_plain_numbers(std::string_view line, Range range, std::size_t count, std::uint32_t* row);

/// Letters with nothing between them, stored as capitals.
bool parse_solid_letters(std::string_view line, std::size_t count, char* row);

}  // namespace gridmax::reader
