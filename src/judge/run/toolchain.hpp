#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "gridmax/judge.hpp"

namespace gridmax::judge {

/// What Baekjoon adds to a problem's limits: limit * factor + extra.
struct Extras {
  int time_factor = 1;
  int seconds = 0;
  int memory_factor = 1;
  int megabytes = 0;
};

/// All that is known of one language. Lists are separated by spaces.
///
/// A command starts with a tool on the path, and may have these:
///   {source} the file to build, {sources} it and its companions, {folder} where they are
///   {standard} one of `standards`, {flags} those of the build's mode, {includes} header folders
///   {main} Java's main class, {launcher} the copy of `launcher`, if there is one
///   {run_flags} those of a quick build, {csc} the compiler in .NET's SDK
///   {megabytes} the memory limit, {heap} and {young} a JVM's heap for that limit, {stack} its
///   stack
struct Toolchain {
  SourceLanguage language;
  std::string_view name;  ///< For --language.
  std::string_view title;
  std::string_view extensions;
  Extras extras;
  std::string_view file;  ///< What the source's copy is called.
  std::string_view compile;
  std::string_view run;
  std::string_view probe{};      ///< Arguments with which a tool that works prints its real path.
  std::string_view launcher{};   ///< A file in host/process/embedded/ that runs before the program.
  std::string_view helpers{};    ///< Files there that the build needs, each as gridmax_NAME.
  std::string_view standards{};  ///< Tried in turn.
  std::string_view tool_variable{};  ///< Names another compiler, perhaps with flags.
  std::string_view contest_flags{};
  std::string_view tool_flags{};
  std::string_view quick_flags{};
  std::string_view quick_run_flags{};
  std::string_view sanitizer_flags{};        ///< Empty if it has none.
  std::string_view environment{};            ///< NAME=VALUE, or a bare NAME to take away.
  std::optional<SourceLanguage> fallback{};  ///< To try if no standard builds it.
  int least_stack_megabytes = 0;
  int reserved_megabytes = 8192;  ///< Addresses that its runtime may take, beyond what it holds.
  bool has_jvm = false;
  std::string_view least_version{};  ///< An older compiler refuses much that a contest's accepts.
  std::string_view empty_program;    ///< If this fails to build too, the fault is the machine's.
  std::string_view package;          ///< Debian's, unless that is too old.
  std::string_view home;             ///< Where its makers offer it.
};

std::span<const Toolchain> toolchains();
const Toolchain& toolchain_of(SourceLanguage language);
/// C# where .NET is installed. Its `standards` is what a Program that it built has.
const Toolchain& dotnet_toolchain();

/// Flags for a second try, when a compiler's error shows that it needs them. Others would refuse
/// them, or warn of them.
struct Remedy {
  std::string_view sign;
  std::string_view flags;
};

std::span<const Remedy> remedies_for(SourceLanguage language);

/// By a file's extension, with its dot.
std::optional<SourceLanguage> language_of(std::string_view extension);

}  // namespace gridmax::judge
