#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gridmax::platform {

/// Past any of these, a job is ended.
struct Caps {
  double cpu_seconds = 0;
  double busy_or_idle_seconds = 0;  ///< The wall clock, less the time spent waiting for a core.
  std::int64_t memory_bytes = 0;  ///< Resident: a cap on addresses would stop a JVM from starting.
  std::int64_t output_bytes = 0;
  std::int64_t file_bytes = 0;
  std::int64_t stack_bytes = 0;  ///< 0 leaves the stack as it is.
  double wall_seconds = 1e9;
  bool is_resident = false;  ///< It mostly waits, so it is looked at seldom, and not for idleness.
  bool is_confined = false;  ///< It can change nothing outside its folder. See `can_confine`.
};

/// One run of a program, with all that it starts.
struct Job {
  std::vector<std::string> command;
  std::vector<std::string> environment{};  ///< NAME=VALUE on top of ours; a bare NAME is taken out.
  std::string folder{};                    ///< Empty for ours.
  std::string input{};  ///< A file, so that one which reads nothing blocks nobody. Empty for none.
  Caps caps{};
  /// Where the program may be copied to give it its stack, on a system that keeps that in its file.
  std::string copies{};
};

enum class Stop {
  exited,
  signalled,
  out_of_time,
  out_of_memory,
  too_much_output,
  file_too_large,
  abandoned,
  never_started,
};

struct Usage {
  Stop stop = Stop::exited;
  int code = 0;  ///< The exit status, the signal or exception, or the reason why it never started.
  double cpu_seconds = 0;
  double idle_seconds = 0;      ///< While none of its threads ran, or was ready to.
  std::int64_t peak_bytes = 0;  ///< A page that its processes share counts once.
};

struct JobResult : Usage {
  std::string output{};
  std::string errors{};  ///< The start and the end of standard error.

  [[nodiscard]] bool succeeded() const { return stop == Stop::exited && code == 0; }
};

/// Leaves out the middle of a standard error that has grown long.
inline void keep_ends_of_errors(std::string& errors) {
  constexpr std::size_t kAtEachEnd = 262'144;
  if (errors.size() > 2 * kAtEachEnd) errors.erase(kAtEachEnd, errors.size() - 2 * kAtEachEnd);
}

/// Whether this system can keep a job from changing anything outside its folder.
bool can_confine();

/// Whether the usual compilers here come with AddressSanitizer, as MinGW does not.
#ifdef _WIN32
inline constexpr bool kHasSanitizers = false;
#else
inline constexpr bool kHasSanitizers = true;
#endif

/// The absolute path of each program that `name` could mean. A shell would run the first.
std::vector<std::string> find_programs(const std::string& name);

inline std::optional<std::string> find_program(const std::string& name) {
  const std::vector<std::string> all = find_programs(name);
  return all.empty() ? std::nullopt : std::optional(all.front());
}

/// Such as "SIGSEGV" or "STATUS_STACK_OVERFLOW".
std::string signal_name(int signal);

/// The most that this machine lets a job have.
std::int64_t most_file_bytes();
std::int64_t most_stack_bytes();
/// Of addresses, used or not, as `ulimit -v` or `ulimit -d` caps them. Nothing if neither does.
std::optional<std::int64_t> most_address_bytes();

}  // namespace gridmax::platform
