#include "base/platform/terminal.hpp"

#include <sys/ioctl.h>

namespace gridmax::platform {

Language system_language() { return Language::english; }  // the locale's variables say it all

int window_width(Stream stream) {
  winsize size{};
  return ::ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

}  // namespace gridmax::platform
