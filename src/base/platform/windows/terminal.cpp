#include "base/platform/terminal.hpp"

#include "base/platform/windows/win32.hpp"

namespace gridmax::platform {

Language system_language() {
  return PRIMARYLANGID(::GetUserDefaultUILanguage()) == LANG_KOREAN ? Language::korean
                                                                    : Language::english;
}

int window_width(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  const bool is_known =
      ::GetConsoleScreenBufferInfo(handle_of(static_cast<int>(stream)), &screen) != 0;
  return is_known ? screen.srWindow.Right - screen.srWindow.Left + 1 : 0;
}

}  // namespace gridmax::platform
