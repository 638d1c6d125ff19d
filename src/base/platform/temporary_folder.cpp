#include "base/platform/temporary_folder.hpp"

#include <cerrno>

#include "base/platform/folders.hpp"
#include "base/platform/system_error.hpp"

namespace gridmax::platform {

TemporaryFolder::TemporaryFolder() {
  const std::filesystem::path parent = temporary_root();
  path_ = make_private_folder(parent);
  if (const int code = errno; path_.empty()) {
    throw SystemError(parent.string(),
                      {"cannot make a temporary folder", "임시 폴더를 만들 수 없습니다"}, code);
  }
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace gridmax::platform
