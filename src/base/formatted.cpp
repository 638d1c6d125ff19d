#define FMT_HEADER_ONLY
#include "base/formatted.hpp"

#include <fmt/format.h>

#include "base/inflect.hpp"

namespace gridmax {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string say_packed(std::string_view pattern, fmt::format_args arguments) {
  std::string text;
  for (std::size_t open = 0; (open = pattern.find('<', open)) != std::string_view::npos;) {
    const std::size_t close = pattern.find('>', open);
    const std::string_view choice = pattern.substr(open + 1, close - open - 1);
    if (close == std::string_view::npos || !is_ending(choice)) {
      ++open;
      continue;
    }
    text += fmt::vformat(pattern.substr(0, open), arguments);
    text += ending_after(text, choice);
    pattern.remove_prefix(close + 1);
    open = 0;
  }
  return text + fmt::vformat(pattern, arguments);
}

}  // namespace gridmax
