#include "base/platform/descriptor.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

#include "base/platform/windows/win32.hpp"

// Reads and writes go round the C runtime, whose text mode would change line ends.
namespace gridmax::platform {
namespace {

constexpr std::size_t kMostBytesAtOnce = 1 << 24;

bool is_console(int descriptor) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

std::ptrdiff_t read_console(HANDLE console, char* buffer, std::size_t capacity) {
  constexpr wchar_t kControlZ = 0x1A;
  std::wstring typed(std::min<std::size_t>(capacity / 3, 4096), 0);
  DWORD count = 0;
  const bool has_read =
      ::ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr) != 0;
  if (count == 0) {  // Ctrl-C
    errno = has_read || ::GetLastError() == ERROR_OPERATION_ABORTED ? EINTR : last_errno();
    return -1;
  }
  typed.resize(std::min<std::size_t>(count, typed.find(kControlZ)));
  return static_cast<std::ptrdiff_t>(to_utf8(typed).copy(buffer, capacity));
}

int write_console(HANDLE console, std::string_view text) {
  const std::wstring wide = to_utf16(text);
  for (DWORD done = 0, count = 0; done < wide.size(); done += count) {
    const auto part = static_cast<DWORD>(std::min<std::size_t>(wide.size() - done, 8192));
    if (::WriteConsoleW(console, &wide[done], part, &count, nullptr) == 0) return last_errno();
  }
  return 0;
}

}  // namespace

bool Descriptor::close() { return !is_open() || ::_close(std::exchange(number_, -1)) == 0; }

Descriptor open_file(const std::filesystem::path& path, Access access) {
  const int flags = access == Access::read             ? _O_RDONLY
                    : access == Access::write_existing ? _O_WRONLY
                                                       : _O_WRONLY | _O_CREAT | _O_EXCL;
  Descriptor file(::_wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE));
  if (const int code = errno; !file.is_open()) {
    std::error_code ignored;
    errno = std::filesystem::is_directory(path, ignored) ? EISDIR : code;
  }
  return file;
}

std::ptrdiff_t read_some(int descriptor, char* buffer, std::size_t capacity) {
  HANDLE file = handle_of(descriptor);
  if (::GetFileType(file) == FILE_TYPE_CHAR && is_console(descriptor))
    return read_console(file, buffer, capacity);
  DWORD count = 0;
  const auto most = static_cast<DWORD>(std::min(capacity, kMostBytesAtOnce));
  if (::ReadFile(file, buffer, most, &count, nullptr) != 0) return count;
  const DWORD reason = ::GetLastError();
  if (reason == ERROR_BROKEN_PIPE || reason == ERROR_HANDLE_EOF) return 0;
  errno = reason == ERROR_OPERATION_ABORTED ? EINTR : last_errno();
  return -1;
}

int write_all(int descriptor, std::string_view text) {
  HANDLE file = handle_of(descriptor);
  if (::GetFileType(file) == FILE_TYPE_CHAR && is_terminal(descriptor))
    return write_console(file, text);
  for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
    const auto most = static_cast<DWORD>(std::min(text.size(), kMostBytesAtOnce));
    if (::WriteFile(file, text.data(), most, &count, nullptr) == 0) return last_errno();
  }
  return 0;
}

std::size_t size_of_file(int descriptor) {
  LARGE_INTEGER size{};
  if (::GetFileType(handle_of(descriptor)) == FILE_TYPE_DISK)
    ::GetFileSizeEx(handle_of(descriptor), &size);
  return static_cast<std::size_t>(size.QuadPart);
}

// A console follows colours and the like only once it is asked to.
bool is_terminal(int descriptor) {
  DWORD mode = 0;
  if (::GetConsoleMode(handle_of(descriptor), &mode) == 0) return false;
  if (descriptor != 0)
    ::SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  return true;
}

bool may_write(const std::filesystem::path& path) {
  constexpr int kForWriting = 2;
  std::error_code ignored;  // on a folder, the read-only mark means something else
  return is_special(path) || std::filesystem::is_directory(path, ignored) ||
         ::_waccess(path.c_str(), kForWriting) == 0;
}

bool is_special(const std::filesystem::path& path) {
  std::wstring whole(MAX_PATH, 0);
  ::GetFullPathNameW(path.c_str(), MAX_PATH, whole.data(), nullptr);
  return whole.starts_with(LR"(\\.\)");  // NUL, CON and pipes
}

bool is_same_file(const std::filesystem::path& input, const std::filesystem::path& output) {
  const Descriptor named = input == "-" ? Descriptor() : open_file(input, Access::read);
  const Descriptor written = open_file(output, Access::read);
  const auto describe = [](int descriptor, BY_HANDLE_FILE_INFORMATION& facts) {
    return descriptor >= 0 && ::GetFileType(handle_of(descriptor)) == FILE_TYPE_DISK &&
           ::GetFileInformationByHandle(handle_of(descriptor), &facts) != 0;
  };
  BY_HANDLE_FILE_INFORMATION one{};
  BY_HANDLE_FILE_INFORMATION other{};
  return describe(input == "-" ? 0 : named.number(), one) && describe(written.number(), other) &&
         one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
         one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}

}  // namespace gridmax::platform
