#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "host/process/command_line.hpp"
#include "host/process/slots.hpp"

namespace gridmax::host {

/// What a toolchain needs on this system, beyond its row of the table. Lists are separated by
/// spaces.
struct Adaptation {
  judge::SourceLanguage language{};
  std::string_view names{};  ///< For the compiler, in place of its usual one.
  std::string_view
      folders{};  ///< Where installers put it, if it is not on the path; with '|' between.
  std::string_view flags{};      ///< For the compiler.
  std::string_view companion{};  ///< A file in embedded/ to build with each program.
  std::string_view environment{};
  std::string_view launcher{};  ///< Where the toolchain has none.
  std::string_view how_to_get{};
  bool copies_for_stack = false;   ///< See platform::Job::copies.
  bool needs_ascii_paths = false;  ///< MinGW's linker cannot open one with Hangul in it.
};

const Adaptation& adaptation_of(const judge::Toolchain& toolchain);

/// Each variable that a job of this toolchain, or of a command, gets or loses.
Words environment_for(const judge::Toolchain* toolchain, const std::filesystem::path& scratch);

/// The parts of a .NET SDK.
struct Dotnet {
  std::string host;
  std::string compiler;
  std::string references;  ///< The compiler's options for the standard library, one on a line.
};

/// Finds this machine's tools. Members throw an Error that says how to get what is missing, and are
/// safe across threads.
class Installation {
 public:
  Installation(Slots& slots, std::filesystem::path scratch)
      : slots_(slots), scratch_(std::move(scratch)) {}

  /// Its absolute path, and any flags that its variable gives it.
  Words compiler(const judge::Toolchain& toolchain);
  /// The absolute path of the tool that runs what the compiler builds.
  std::string runtime(const std::string& name, const judge::Toolchain& toolchain);
  /// The newest SDK, if there is one that knows implicit usings.
  const std::optional<Dotnet>& dotnet();
  /// Whether the usual C++ compiler links to shared libraries, but can be told otherwise.
  bool has_static_libraries();
  /// Throws if the compiler is older than `least_version`, quoting what it `said` of a source.
  void check_age(const judge::Toolchain& toolchain, std::string_view source, std::string_view said);

 private:
  /// Nothing if it cannot be started.
  std::optional<platform::JobResult> ask(Words command, const judge::Toolchain& toolchain);
  std::string first_that_works(const Words& names, const judge::Toolchain& toolchain);

  Slots& slots_;
  std::filesystem::path scratch_;
  std::mutex mutex_;
  std::map<Words, std::string> found_;
  std::once_flag has_sought_dotnet_;
  std::optional<Dotnet> dotnet_;
  std::once_flag has_sought_libraries_;
  bool has_static_libraries_ = false;
};

}  // namespace gridmax::host
