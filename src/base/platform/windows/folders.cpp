#include "base/platform/folders.hpp"

#include <array>
#include <cerrno>

#include "base/formatted.hpp"
#include "base/platform/system.hpp"
#include "base/platform/windows/win32.hpp"
#include "base/random.hpp"

namespace gridmax::platform {

std::filesystem::path cache_folder() {
  for (const char* name : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
    const std::filesystem::path folder = variable(name);
    if (folder.is_absolute()) return folder / "gridmax";
  }
  return {};
}

std::filesystem::path temporary_root() {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  ::GetTempPathW(folder.size(), folder.data());
  return folder.data();
}

// It inherits its parent's rights, and the temporary folder is the user's own.
std::filesystem::path make_private_folder(const std::filesystem::path& parent) {
  for (Random random(::GetTickCount64() << 20 ^ ::GetCurrentProcessId());;) {
    std::filesystem::path folder = parent / formatted("gridmax-{:06x}", random.next() >> 40);
    if (::CreateDirectoryW(folder.c_str(), nullptr) != 0) return folder;
    errno = last_errno();
    if (errno != EEXIST) return {};
  }
}

// A file that is open cannot be deleted.
Descriptor hold_file(const std::filesystem::path& path) {
  return open_file(path, Access::write_new);
}

bool is_let_go(const std::filesystem::path& path) {
  const DWORD kind = ::GetFileAttributesW(path.parent_path().c_str());
  return (kind & FILE_ATTRIBUTE_REPARSE_POINT) == 0 && ::DeleteFileW(path.c_str()) != 0;
}

}  // namespace gridmax::platform
