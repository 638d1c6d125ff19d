#include "base/platform/windows/win32.hpp"

#include <io.h>

#include <cerrno>

#include "base/platform/system_error.hpp"

namespace gridmax::platform {

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), 0);
  const auto size = static_cast<int>(text.size());
  wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  std::string bytes(3 * text.size(), 0);
  const auto size = static_cast<int>(text.size());
  bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr,
                                     nullptr));
  return bytes;
}

int last_errno() {
  const DWORD code = ::GetLastError();
  if (code == ERROR_NO_DATA || code == ERROR_PIPE_NOT_CONNECTED) return EPIPE;
  if (code == ERROR_BAD_EXE_FORMAT) return ENOEXEC;
  return errno_of({static_cast<int>(code), std::system_category()});
}

HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));  // NOLINT(*-no-int-to-ptr)
}

}  // namespace gridmax::platform
