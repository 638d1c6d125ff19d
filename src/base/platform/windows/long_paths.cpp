// Windows refuses a path of 260 characters unless it is spelled \\?\C:\..., and a manifest helps
// only where an administrator has allowed it. The program is linked so that these take the place of
// the calls by which it and std::filesystem reach a file. A short path goes through as it is.

#include <dirent.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>

#include "base/platform/windows/win32.hpp"

// Callers use a pointer, __imp_NAME, which is what is wrapped. NAME itself still leads to the
// system.
namespace gridmax::platform::unwrapped {

HANDLE create_file(LPCWSTR, DWORD, DWORD, LPSECURITY_ATTRIBUTES, DWORD, DWORD,
                   HANDLE) asm("CreateFileW");
BOOL link_file(LPCWSTR, LPCWSTR, LPSECURITY_ATTRIBUTES) asm("CreateHardLinkW");
BOOL delete_file(LPCWSTR) asm("DeleteFileW");
BOOL move_file(LPCWSTR, LPCWSTR, DWORD) asm("MoveFileExW");
BOOL remove_folder(LPCWSTR) asm("RemoveDirectoryW");
int access(const wchar_t*, int) asm("_waccess");
int chmod(const wchar_t*, int) asm("_wchmod");
int mkdir(const wchar_t*) asm("_wmkdir");
int open(const wchar_t*, int, ...) asm("_wopen");
int status(const wchar_t*, struct _stat64*) asm("_wstat64");

}  // namespace gridmax::platform::unwrapped

namespace gridmax::platform {
namespace {

std::wstring in_full(const wchar_t* path) {
  std::wstring whole(::GetFullPathNameW(path, 0, nullptr, nullptr), 0);
  whole.resize(::GetFullPathNameW(path, static_cast<DWORD>(whole.size()), whole.data(), nullptr));
  return whole;
}

std::wstring at_any_length(const wchar_t* path) {
  constexpr std::size_t kMostForAFolder = MAX_PATH - 13;  // it must leave room for a file's name
  const std::wstring whole = in_full(path);
  if (whole.size() <= kMostForAFolder || whole.starts_with(LR"(\\?\)") ||
      whole.starts_with(LR"(\\.\)")) {
    return path;
  }
  return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

template <auto call, class... Rest>
auto with_one_path(const wchar_t* path, Rest... rest) {
  return call(at_any_length(path).c_str(), rest...);
}

template <auto call, class Last>
BOOL with_two_paths(const wchar_t* one, const wchar_t* other, Last last) {
  return call(at_any_length(one).c_str(), at_any_length(other).c_str(), last);
}

// The C runtime would take the question mark for a wildcard.
int status_at_any_length(const wchar_t* path, struct _stat64* status) {
  const std::wstring spelled = at_any_length(path);
  if (!spelled.starts_with(LR"(\\?\)")) return unwrapped::status(path, status);
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  if (::GetFileAttributesExW(spelled.c_str(), GetFileExInfoStandard, &facts) == 0) {
    errno = ::GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
    return -1;
  }
  const auto joined = [](DWORD high, DWORD low) { return std::int64_t{high} << 32 | low; };
  const auto is = [&](DWORD attribute) { return (facts.dwFileAttributes & attribute) != 0; };
  constexpr std::int64_t kTicksInASecond = 10'000'000;
  constexpr std::int64_t kSecondsFrom1601To1970 = 11'644'473'600;
  const FILETIME& written = facts.ftLastWriteTime;
  *status = {};
  status->st_mode = (is(FILE_ATTRIBUTE_DIRECTORY) ? _S_IFDIR | _S_IEXEC : _S_IFREG) | _S_IREAD |
                    (is(FILE_ATTRIBUTE_READONLY) ? 0 : _S_IWRITE);
  status->st_nlink = 1;
  status->st_size = joined(facts.nFileSizeHigh, facts.nFileSizeLow);
  status->st_mtime = joined(written.dwHighDateTime, written.dwLowDateTime) / kTicksInASecond -
                     kSecondsFrom1601To1970;
  return 0;
}

}  // namespace

extern "C" {

auto* __wrap___imp_CreateFileW = &with_one_path<unwrapped::create_file, DWORD, DWORD,
                                                LPSECURITY_ATTRIBUTES, DWORD, DWORD, HANDLE>;
auto* __wrap___imp_CreateHardLinkW = &with_two_paths<unwrapped::link_file, LPSECURITY_ATTRIBUTES>;
auto* __wrap___imp_DeleteFileW = &with_one_path<unwrapped::delete_file>;
auto* __wrap___imp_MoveFileExW = &with_two_paths<unwrapped::move_file, DWORD>;
auto* __wrap___imp_RemoveDirectoryW = &with_one_path<unwrapped::remove_folder>;
auto* __wrap___imp__waccess = &with_one_path<unwrapped::access, int>;
auto* __wrap___imp__wchmod = &with_one_path<unwrapped::chmod, int>;
auto* __wrap___imp__wmkdir = &with_one_path<unwrapped::mkdir>;
auto* __wrap___imp__wopen = &with_one_path<unwrapped::open, int, int>;
auto* __wrap___imp__wstat64 = &status_at_any_length;

// MinGW's own has room for only 260 characters. Its _wreaddir and _wclosedir go on from here.
_WDIR* __wrap__wopendir(const wchar_t* path) {
  std::wstring pattern = at_any_length(in_full(path).c_str());
  const DWORD kind = ::GetFileAttributesW(pattern.c_str());
  if (kind == INVALID_FILE_ATTRIBUTES || (kind & FILE_ATTRIBUTE_DIRECTORY) == 0) {
    errno = kind == INVALID_FILE_ATTRIBUTES ? ENOENT : ENOTDIR;
    return nullptr;
  }
  pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
  auto* folder =
      static_cast<_WDIR*>(std::calloc(1, sizeof(_WDIR) + pattern.size() * sizeof(wchar_t)));
  if (folder == nullptr) return nullptr;
  folder->dd_handle = -1;
  pattern.copy(folder->dd_name, pattern.size());
  return folder;
}
}

}  // namespace gridmax::platform
