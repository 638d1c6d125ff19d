#pragma once

#include <cstdint>
#include <vector>

#include "solve/reader/format.hpp"
#include "solve/reader/line_splitter.hpp"

namespace gridmax::reader {

/// Numbers, or the codes of capital letters.
using Values = std::vector<std::int64_t>;

/// Appends the value of a cell, or of each of its letters. Throws InputError.
void append_cell(const Line& line, std::size_t index, const Format& format, Values& values);

/// A cell of a size line. Throws InputError unless it is a whole number.
std::int64_t size_cell(const Line& line, std::size_t index, const Format& format);

}  // namespace gridmax::reader
