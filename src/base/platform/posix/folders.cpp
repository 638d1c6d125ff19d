#include "base/platform/folders.hpp"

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

}  // namespace gridmax::platform
