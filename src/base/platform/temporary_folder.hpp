#pragma once

#include <filesystem>

#include "base/platform/descriptor.hpp"

namespace gridmax::platform {

/// A private folder that goes, with all that is in it, when its owner does; or, if that is killed,
/// when the next one is made.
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
  Descriptor held_;
};

}  // namespace gridmax::platform
