#include "base/platform/folders.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "base/platform/system.hpp"

namespace gridmax::platform {

std::filesystem::path cache_folder() {
  for (const auto& [name, below] :
       {std::pair("XDG_CACHE_HOME", "gridmax"), {"HOME", ".cache/gridmax"}}) {
    const std::filesystem::path folder = variable(name);
    if (folder.is_absolute()) return folder / below;
  }
  return {};
}

std::filesystem::path temporary_root() {
  const std::string chosen = variable("TMPDIR");
  return std::filesystem::absolute(chosen.empty() ? "/tmp" : chosen);
}

std::filesystem::path make_private_folder(const std::filesystem::path& parent) {
  std::string name = parent / "gridmax-XXXXXX";
  return ::mkdtemp(name.data()) == nullptr ? "" : std::filesystem::canonical(name);
}

// It gets its name only once it is locked.
Descriptor hold_file(const std::filesystem::path& path) {
  const std::string draft = path.string() + "-new";
  Descriptor file = open_file(draft, Access::write_new);
  if (file.is_open() && ::flock(file.number(), LOCK_EX) == 0) ::rename(draft.c_str(), path.c_str());
  return file;
}

bool is_let_go(const std::filesystem::path& path) {
  struct stat folder {};
  if (::lstat(path.parent_path().c_str(), &folder) != 0 || !S_ISDIR(folder.st_mode) ||
      folder.st_uid != ::geteuid())
    return false;
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
  return file.is_open() && ::flock(file.number(), LOCK_EX | LOCK_NB) == 0;
}

}  // namespace gridmax::platform
