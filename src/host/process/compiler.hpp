#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <string>

#include "host/process/build_cache.hpp"
#include "host/process/installation.hpp"
#include "host/process/precompiled_headers.hpp"
#include "host/process/resident_javac.hpp"
#include "host/process/slots.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::host {

/// A source that has been through its compiler.
struct Build {
  judge::Program program;
  const judge::Toolchain* toolchain = nullptr;  ///< Null for a command.
  judge::BuildMode mode{};
  bool needs_confining = false;  ///< It is of our making, and may do what its author never meant.
  Words command{};               ///< It may still have the placeholders that a memory limit fills.
  /// The same for an empty program, where the machine may keep both from starting.
  Words control{};
  std::filesystem::path folder{};
  std::string copy{};                ///< The name of the source's copy, as messages will give it.
  std::string name{};                ///< The name that the user knows.
  std::optional<std::string> key{};  ///< All that it depends on, if it is one that the cache keeps.

  /// `text` from a compiler or a run, speaking of the user's file and not of our copy.
  [[nodiscard]] std::string in_users_terms(std::string text) const;
};

/// Builds sources by the table of toolchains. It is safe across threads.
class Compiler {
 public:
  Compiler(const std::atomic<bool>* cancel, Slots& slots, std::filesystem::path folder,
           BuildCache cache)
      : slots_(slots),
        folder_(std::move(folder)),
        javac_(cancel, slots, folder_),
        cache_(std::move(cache)) {}

  /// Throws Error if a tool is missing, or if a failure is not the source's fault.
  Build build(const judge::Source& source);

 private:
  struct Attempt {
    const judge::Toolchain* toolchain;
    std::string standard;
  };
  struct OwnBuild {
    std::mutex mutex;
    std::optional<Build> build;
  };

  Build first_that_builds(const judge::Source& source);
  std::vector<Attempt> attempts_for(const judge::Source& source);
  /// With `only_cached`, it gives nothing unless the cache has it.
  std::optional<Build> build_as(const judge::Source& source, const Attempt& attempt,
                                bool only_cached = false);
  /// `shortcuts` are flags that only save time, as the lean header does. A failure that may be
  /// theirs does not count.
  platform::JobResult compile(const judge::Source& source, const judge::Toolchain& toolchain,
                              const platform::Job& job, Words shortcuts, bool has_lean_header);
  /// The same, but by way of the cache's precompiled headers, and the cache keeps what is built.
  platform::JobResult compile_and_keep(const judge::Source& source, const Build& build,
                                       const platform::Job& job, bool has_lean_header);
  Build build_empty(const Attempt& attempt, judge::BuildMode mode);
  Build with_control(Build build, const Attempt& attempt);
  void check_machine(const judge::Source& source, const Attempt& attempt, const Build& failed);

  Slots& slots_;
  std::filesystem::path folder_;
  Installation installed_{slots_, folder_};
  ResidentJavac javac_;
  BuildCache cache_;
  PrecompiledHeaders headers_{slots_, cache_};
  std::mutex mutex_;                            // guards the next
  std::map<std::string, OwnBuild> own_builds_;  // of a study, by all that they hold
  std::atomic<int> builds_ = 0;
};

}  // namespace gridmax::host
