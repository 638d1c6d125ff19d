#pragma once

#include "host/folders/files.hpp"

namespace gridmax::host {

struct Student {
  std::string name;
  std::vector<fs::path> sources;  ///< Only with just one is there a submission.
};

/// One for each source file or subfolder, in name order. `ours` are folders that we write to.
/// Throws Error.
std::vector<Student> read_roster(const fs::path& folder, const std::vector<fs::path>& ours);

}  // namespace gridmax::host
