#include "base/platform/job.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <limits>
#include <map>

#include "base/text.hpp"

namespace gridmax::platform {

namespace {

std::int64_t hard_limit(decltype(RLIMIT_CPU) resource) {
  rlimit limits{};
  ::getrlimit(resource, &limits);
  return static_cast<std::int64_t>(
      std::min<rlim_t>(limits.rlim_max, std::numeric_limits<std::int64_t>::max()));
}

}  // namespace

std::int64_t most_file_bytes() { return hard_limit(RLIMIT_FSIZE); }
std::int64_t most_stack_bytes() { return hard_limit(RLIMIT_STACK); }

// A job inherits these soft limits as they are.
std::optional<std::int64_t> most_address_bytes() {
  rlim_t most = std::numeric_limits<std::int64_t>::max();
  const rlim_t no_cap = most;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limits{};
    if (::getrlimit(resource, &limits) == 0) most = std::min(most, limits.rlim_cur);
  }
  return most == no_cap ? std::nullopt : std::optional(static_cast<std::int64_t>(most));
}

std::vector<std::string> find_programs(const std::string& name) {
  namespace fs = std::filesystem;
  std::vector<std::string> found;
  const char* path = std::getenv("PATH");
  const bool has_folder = name.find('/') != std::string::npos;
  for (const auto folder : split(has_folder ? "" : path != nullptr ? path : "/usr/bin:/bin", ':')) {
    const fs::path file = fs::path(folder) / name;
    std::error_code error;
    if (fs::is_regular_file(file, error) && ::access(file.c_str(), X_OK) == 0) {
      found.push_back(fs::absolute(file).string());
    }
  }
  return found;
}

std::string signal_name(int signal) {
  const std::map<int, const char*> names{
      {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
      {SIGINT, "SIGINT"},   {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"}, {SIGSEGV, "SIGSEGV"},
      {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}};
  return names.contains(signal) ? names.at(signal) : "signal " + std::to_string(signal);
}

}  // namespace gridmax::platform
