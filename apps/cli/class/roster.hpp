#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/platform/temporary_folder.hpp"
#include "gridmax/language.hpp"

namespace gridmax::cli {

struct HandIn {
  std::filesystem::path path;
  std::filesystem::path shown;  ///< The same, with a zip's own path for where it was unpacked.
};

struct Student {
  std::string name;
  std::vector<HandIn> sources{};  ///< Only with just one is there a submission.
  std::optional<Text> trouble{};  ///< Why their zip was refused.
};

/// Reads classes. What it unpacks lasts as long as it does.
class Rosters {
 public:
  /// `ours` are files and folders that we write.
  explicit Rosters(std::vector<std::filesystem::path> ours) : ours_(std::move(ours)) {}

  /// A student for each source, zip or subfolder of a folder or a zip, in name order. It warns of
  /// each other file. Throws Error.
  std::vector<Student> read(const std::filesystem::path& place);

 private:
  HandIn unpacked(const HandIn& zip, bool is_class);
  void choose_sources(Student& student, int zips_opened);

  std::vector<std::filesystem::path> ours_;
  std::optional<platform::TemporaryFolder> scratch_;
  int zips_ = 0;
};

}  // namespace gridmax::cli
