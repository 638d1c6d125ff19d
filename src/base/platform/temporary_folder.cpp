#include "base/platform/temporary_folder.hpp"

#include <cerrno>

#include "base/platform/folders.hpp"
#include "base/platform/system_error.hpp"

namespace gridmax::platform {

namespace {

constexpr std::string_view kHeldFile = ".held-by-gridmax";

// Those of runs that were killed.
void remove_abandoned(const std::filesystem::path& parent) {
  std::error_code code;
  for (std::filesystem::directory_iterator one(parent, code), end; one != end;
       one.increment(code)) {
    if (one->path().filename().string().starts_with("gridmax-") &&
        is_let_go(one->path() / kHeldFile))
      std::filesystem::remove_all(one->path(), code);
  }
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
  const std::filesystem::path parent = temporary_root();
  remove_abandoned(parent);
  path_ = make_private_folder(parent);
  if (const int code = errno; path_.empty()) {
    throw SystemError(parent.string(),
                      {"cannot make a temporary folder", "임시 폴더를 만들 수 없습니다"}, code);
  }
  held_ = hold_file(path_ / kHeldFile);
}

TemporaryFolder::~TemporaryFolder() {
  held_.close();
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace gridmax::platform
