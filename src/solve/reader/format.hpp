#pragma once

#include <cstdint>
#include <vector>

namespace gridmax::reader {

struct Range {
  std::int64_t least = 0;
  std::int64_t greatest = 0;
};

/// What one puzzle's input looks like.
struct Format {
  bool letters = false;  ///< Whether cells are letters. Otherwise they are numbers in `values`.
  Range values{};
  int max_side = 0;
  bool one_number_size = true;  ///< Whether `N` may stand for `N N`.
  /// A size of H x W is followed by H times one of these rows. They are sorted.
  std::vector<int> stacks{1};
  /// If it is not 0, any number of rows from H to this one may follow instead.
  int any_rows_up_to = 0;
  /// With no size line, rows must number this many times the columns. 0 allows any number.
  int unsized_stack = 1;
};

}  // namespace gridmax::reader
