#include "base/platform/job.hpp"

#include <algorithm>
#include <filesystem>
#include <limits>
#include <map>

#include "base/formatted.hpp"
#include "base/platform/system.hpp"
#include "base/platform/windows/win32.hpp"
#include "base/text.hpp"

namespace gridmax::platform {

std::int64_t most_file_bytes() { return std::numeric_limits<std::int64_t>::max(); }
std::int64_t most_stack_bytes() { return std::numeric_limits<std::int64_t>::max(); }
std::optional<std::int64_t> most_address_bytes() { return std::nullopt; }

// As PowerShell does, and unlike cmd, it leaves out the current folder: that may be a student's.
std::vector<std::string> find_programs(const std::string& name) {
  namespace fs = std::filesystem;
  const std::vector<std::string> runnable{".exe", ".com", ".bat", ".cmd"};
  const bool has_extension = std::count(runnable.begin(), runnable.end(),
                                        lower_case(fs::path(name).extension().string())) > 0;
  const bool has_folder = fs::path(name).has_parent_path();
  const std::string folders = has_folder ? "" : replaced(variable("PATH"), "\"", "");
  std::vector<std::string> found;
  for (const std::string_view folder : split(folders, ';')) {
    if (folder.empty() && !has_folder) continue;
    for (const std::string& extension : has_extension ? std::vector<std::string>{""} : runnable) {
      const fs::path file = fs::path(folder) / (name + extension);
      // The Store's programs are links that cannot be followed, so only their attributes are asked
      // for.
      const DWORD kind = ::GetFileAttributesW(file.c_str());
      if (kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) == 0) {
        found.push_back(fs::absolute(file).string());
      }
    }
  }
  return found;
}

std::string signal_name(int signal) {
  const std::map<DWORD, const char*> names{{0xC0000005, "STATUS_ACCESS_VIOLATION"},
                                           {0xC000001D, "STATUS_ILLEGAL_INSTRUCTION"},
                                           {0xC0000094, "STATUS_INTEGER_DIVIDE_BY_ZERO"},
                                           {0xC0000095, "STATUS_INTEGER_OVERFLOW"},
                                           {0xC00000FD, "STATUS_STACK_OVERFLOW"},
                                           {0xC0000374, "STATUS_HEAP_CORRUPTION"},
                                           // Windows calls it a stack buffer overrun, but it is how
                                           // UCRT's abort() and Rust's end a program.
                                           {0xC0000409, "abort"}};
  const auto status = static_cast<DWORD>(signal);
  return names.contains(status) ? names.at(status) : formatted("exception 0x{:08X}", status);
}

}  // namespace gridmax::platform
