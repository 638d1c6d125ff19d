#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

// What the Windows back end's files share.
namespace gridmax::platform {

struct HandleCloser {
  void operator()(HANDLE handle) const {
    if (handle != INVALID_HANDLE_VALUE) ::CloseHandle(handle);
  }
};
using Handle = std::unique_ptr<void, HandleCloser>;

std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

/// GetLastError, as errno would give it.
int last_errno();

HANDLE handle_of(int descriptor);

}  // namespace gridmax::platform
