#include "host/process/installation.hpp"

#include <algorithm>
#include <array>

#include "base/platform/system.hpp"
#include "base/platform/system_error.hpp"
#include "base/refuse.hpp"

namespace gridmax::host {
namespace {

namespace fs = std::filesystem;
using judge::SourceLanguage;
using judge::Toolchain;

constexpr Adaptation for_mingw(SourceLanguage language) {
  return {.language = language,
          .folders =
              "%SystemDrive%/msys64/ucrt64/bin|%SystemDrive%/msys64/mingw64/bin|"
              "%SystemDrive%/mingw64/bin|%SystemDrive%/winlibs/mingw64/bin|"
              "%SystemDrive%/MinGW/bin|%ProgramFiles%/CodeBlocks/MinGW/bin",
          // So that it needs no DLL, printf knows %lld, and testlib expects LF.
          .flags = "-static -D__USE_MINGW_ANSI_STDIO -DFOR_LINUX",
          .companion = "crash_guard.c",
          .environment = "TMPDIR=. TMP=. TEMP=.",
          .how_to_get = R"(winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\winlibs)",
          .copies_for_stack = true,
          .needs_ascii_paths = true};
}

constexpr auto kOnWindows = std::to_array<Adaptation>({
    for_mingw(SourceLanguage::c),
    for_mingw(SourceLanguage::cpp),
    {.language = SourceLanguage::java,
     .folders = "%JAVA_HOME%/bin|%ProgramFiles%/Eclipse Adoptium/*/bin|%ProgramFiles%/Java/*/bin|"
                "%ProgramFiles%/Microsoft/*/bin|%USERPROFILE%/.jdks/*/bin",
     .how_to_get = "winget install EclipseAdoptium.Temurin.21.JDK"},
    {.language = SourceLanguage::python,
     .names = "python py python3",
     .folders = "%LOCALAPPDATA%/Programs/Python/*|%USERPROFILE%/anaconda3|%USERPROFILE%/miniconda3",
     .launcher = "launcher.py",
     .how_to_get = "winget install Python.Python.3.13"},
    {.language = SourceLanguage::pypy, .names = "pypy3 pypy", .launcher = "launcher.py"},
    {.language = SourceLanguage::javascript,
     .folders = "%ProgramFiles%/nodejs",
     .how_to_get = "winget install OpenJS.NodeJS.LTS",
     .copies_for_stack = true},
    {.language = SourceLanguage::csharp,
     .folders = "%ProgramFiles%/Mono/bin",
     .how_to_get = "winget install Mono.Mono"},
    {.language = SourceLanguage::go,
     .folders = "%ProgramFiles%/Go/bin",
     .how_to_get = "winget install GoLang.Go"},
    {.language = SourceLanguage::rust,
     .folders = "%USERPROFILE%/.cargo/bin",
     .how_to_get = "winget install Rustlang.Rustup",
     .copies_for_stack = true},
});

bool is_on_windows() { return platform::this_system() == platform::System::windows; }

// "%VARIABLE%/below", in which one * stands for each folder there, the last by name first.
std::vector<fs::path> folders_matching(std::string_view pattern) {
  const auto parts = split(pattern, '%');
  const std::string root = parts.size() == 3 ? platform::variable(std::string(parts[1])) : "";
  if (root.empty()) return {};
  const auto around_star = split(parts[2], '*');
  const fs::path above = root + std::string(around_star[0]);
  if (around_star.size() == 1) return {above};
  std::vector<fs::path> folders;
  std::error_code code;
  for (fs::directory_iterator one(above, code), end; one != end; one.increment(code)) {
    folders.emplace_back(one->path().string() + std::string(around_star[1]));
  }
  std::sort(folders.rbegin(), folders.rend());
  return folders;
}

Words candidates(const Words& names, const Toolchain& toolchain) {
  Words places = names;
  for (const std::string_view pattern : split(adaptation_of(toolchain).folders, '|')) {
    for (const fs::path& folder : folders_matching(pattern))
      places.push_back((folder / names.front()).string());
  }
  Words found;
  for (const std::string& place : places) {
    for (std::string& path : platform::find_programs(place)) found.push_back(std::move(path));
  }
  if (adaptation_of(toolchain).needs_ascii_paths) {
    std::stable_partition(found.begin(), found.end(), [](const std::string& path) {
      return std::all_of(path.begin(), path.end(), [](unsigned char byte) { return byte < 0x80; });
    });
  }
  return found;
}

Error missing(const std::string& name, const Toolchain& toolchain, bool was_tried) {
  const Phrase fault = was_tried ? Phrase{"does not work", "실행할 수 없습니다"}
                                 : Phrase{"was not found", "찾을 수 없습니다"};
  const std::string_view winget = adaptation_of(toolchain).how_to_get;
  const Text way =
      !is_on_windows()
          ? worded({", or on Debian and Ubuntu with: apt install {0}",
                    "에서 받거나, 데비안과 우분투에서는 이렇게 설치하세요: apt install {0}"},
                   toolchain.package)
      : winget.empty() ? Text{"", "에서 받으세요"}
                       : worded({", or run this and then open a new terminal: {0}",
                                 "에서 받거나, 다음 명령으로 설치한 뒤 터미널을 새로 여세요: {0}"},
                                winget);
  return error({"{0} {1}; it is needed to judge {2}. Get it from {3}{4}",
                "{0} 명령을 {1}. {2} 코드를 채점하려면 필요합니다. {3}{4}"},
               printable(name), fault, toolchain.title, toolchain.home, way);
}

}  // namespace

const Adaptation& adaptation_of(const Toolchain& toolchain) {
  static constexpr Adaptation kNone;
  const auto found = std::find_if(kOnWindows.begin(), kOnWindows.end(), [&](const Adaptation& one) {
    return one.language == toolchain.language;
  });
  return is_on_windows() && found != kOnWindows.end() ? *found : kNone;
}

Words environment_for(const Toolchain* toolchain, const fs::path& scratch) {
  Words settings{"FORCE_COLOR", "CLICOLOR_FORCE"};  // with these, Node colours each number
  if (toolchain == nullptr) return settings;
  for (const char* name : {"TMPDIR=", "TMP=", "TEMP="}) settings.push_back(name + scratch.string());
  for (const std::string_view list :
       {toolchain->environment, adaptation_of(*toolchain).environment}) {
    for (const std::string_view setting : words(list)) settings.emplace_back(setting);
  }
  return settings;
}

std::string Installation::first_that_works(const Words& names, const Toolchain& toolchain) {
  constexpr platform::Caps kProbeCaps{.cpu_seconds = 60,
                                      .busy_or_idle_seconds = 60,
                                      .memory_bytes = 1 << 30,
                                      .output_bytes = 1 << 20,
                                      .file_bytes = 1 << 30};
  const std::lock_guard lock(mutex_);
  if (const auto known = found_.find(names); known != found_.end()) return known->second;
  const Words paths = candidates(names, toolchain);
  for (const std::string& path : paths) {
    if (toolchain.probe.empty()) return found_[names] = path;
    platform::Job job{.command = words_of(toolchain.probe),
                      .environment = environment_for(&toolchain, scratch_),
                      .folder = scratch_.string(),
                      .caps = kProbeCaps};
    job.command.insert(job.command.begin(), path);
    try {
      const platform::JobResult result = Slots::Lease(slots_, false)->supervisor.run(job);
      if (result.succeeded() && !result.output.empty())
        return found_[names] = platform::find_program(result.output).value_or(path);
    } catch (const platform::SystemError&) {
      // The next may start.
    }
  }
  throw missing(names.front(), toolchain,
                !paths.empty() && !is_on_windows());  // there, it is a stub
}

Words Installation::compiler(const Toolchain& toolchain) {
  const std::string chosen = toolchain.tool_variable.empty()
                                 ? ""
                                 : platform::variable(std::string(toolchain.tool_variable));
  Words command = words_of(chosen);
  if (command.empty()) {
    const std::string_view names = adaptation_of(toolchain).names;
    return {first_that_works(
        names.empty() ? Words{words_of(toolchain.compile).front()} : words_of(names), toolchain)};
  }
  // The variable may hold a path with spaces, or a program and its flags.
  if (const auto whole = platform::find_program(chosen)) return {*whole};
  command.front() = first_that_works({command.front()}, toolchain);
  return command;
}

std::string Installation::runtime(const std::string& name, const Toolchain& toolchain) {
  const Words usual = words_of(toolchain.compile);
  const fs::path builder = compiler(toolchain).front();
  if (name == usual.front()) return builder.string();
  // There, an old Java for browsers often stands before the JDK on the path.
  const auto beside = platform::find_program((builder.parent_path() / name).string());
  return beside && is_on_windows() ? *beside : first_that_works({name}, toolchain);
}

}  // namespace gridmax::host
