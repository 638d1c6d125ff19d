#pragma once

#include <cstdint>
#include <string>

#include "gridmax/error.hpp"
#include "solve/reader/format.hpp"

namespace gridmax::reader {

/// The size of a board, and so the number of rows that may follow.
struct Layout {
  int height = 0;  ///< 0 when there is no size line.
  int width = 0;
};

/// Throws InputError past the format's limits.
Layout checked_layout(const Format& format, std::int64_t height, std::int64_t width, Place place);

int max_rows(const Format& format, Layout layout);
bool allows_rows(const Format& format, Layout layout, std::int64_t rows);

/// The allowed numbers of rows, each times `scale`, in words: "9 or 12".
Text allowed_rows_text(const Format& format, Layout layout, std::int64_t scale = 1);

/// A count, of what may go on past it.
Text count_text(std::int64_t count, bool is_unfinished);

}  // namespace gridmax::reader
