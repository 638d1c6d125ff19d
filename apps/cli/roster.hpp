#pragma once

#include "host/folders/files.hpp"

namespace gridmax::cli {

struct Student {
  std::string name;
  std::vector<std::filesystem::path> sources;  ///< Only with just one is there a submission.
};

/// One for each source file or subfolder, in name order. `ours` are folders that we write to.
/// Throws Error.
std::vector<Student> read_roster(const std::filesystem::path& folder,
                                 const std::vector<std::filesystem::path>& ours);

}  // namespace gridmax::cli
