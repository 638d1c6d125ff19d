#include "base/platform/terminal.hpp"

#include <charconv>

#include "base/platform/descriptor.hpp"
#include "base/platform/system.hpp"

namespace gridmax::platform {

bool is_terminal(Stream stream) { return is_terminal(static_cast<int>(stream)); }

bool wants_colour(Stream stream) {
  return variable("NO_COLOR").empty() && variable("TERM") != "dumb" && is_terminal(stream);
}

Language locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = variable(name);
    if (locale.empty()) continue;
    return locale.substr(0, locale.find_first_of("_.@-")) == "ko" ? Language::korean
                                                                  : Language::english;
  }
  return system_language();
}

int terminal_width(Stream stream) {
  const std::string columns = variable("COLUMNS");
  int width = 0;
  std::from_chars(columns.data(), columns.data() + columns.size(), width);
  if (width <= 0) width = window_width(stream);
  return width > 0 ? width : 80;
}

void write(Stream stream, std::string_view text) {
  if (const int code = write_all(static_cast<int>(stream), text)) {
    throw SystemError(stream == Stream::output ? Text{"standard output", "표준 출력"}
                                               : Text{"standard error", "표준 에러"},
                      kCannotWrite, code);
  }
}

}  // namespace gridmax::platform
