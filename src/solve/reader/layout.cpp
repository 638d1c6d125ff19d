#include "solve/reader/layout.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/refuse.hpp"
#include "base/text.hpp"

namespace gridmax::reader {

Layout checked_layout(const Format& format, std::int64_t height, std::int64_t width, Place place) {
  check_size(height, width, format.max_side, place);
  return {static_cast<int>(height), static_cast<int>(width)};
}

int max_rows(const Format& format, Layout layout) {
  if (layout.height == 0) {
    return format.unsized_stack == 0 ? format.max_side : format.unsized_stack * layout.width;
  }
  return format.any_rows_up_to > 0 ? format.any_rows_up_to : format.stacks.back() * layout.height;
}

bool allows_rows(const Format& format, Layout layout, std::int64_t rows) {
  if (rows > max_rows(format, layout)) return false;
  if (layout.height == 0) return format.unsized_stack == 0 || rows == max_rows(format, layout);
  if (format.any_rows_up_to > 0) return rows >= layout.height;
  return std::any_of(format.stacks.begin(), format.stacks.end(),
                     [&](std::int64_t stack) { return stack * layout.height == rows; });
}

Text allowed_rows_text(const Format& format, Layout layout, std::int64_t scale) {
  if (format.any_rows_up_to > 0) {
    return worded(scale == 1 ? Phrase{"{0} or more", "{0} 이상"}
                             : Phrase{"{0} or more, in rows of {1}", "{0} 이상인 {1}의 배수"},
                  layout.height * scale, scale);
  }
  std::vector<std::string> counts;
  for (const int stack : format.stacks) {
    counts.push_back(std::to_string(scale * stack * layout.height));
  }
  return {join(counts, " or "), join(counts, " 또는 ")};
}

Text count_text(std::int64_t count, bool is_unfinished) {
  return worded(is_unfinished ? Phrase{"over {0}", "{0} 초과"} : Phrase{"{0}", "{0}"}, count);
}

}  // namespace gridmax::reader
