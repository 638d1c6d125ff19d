#pragma once

#include <filesystem>

namespace gridmax::platform {

/// A private folder that goes, with all that is in it, when its owner does.
class TemporaryFolder {
 public:
  /// Throws SystemError.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace gridmax::platform
