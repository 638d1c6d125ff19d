#include "host/process/installation.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/platform/system.hpp"
#include "base/platform/system_error.hpp"
#include "base/refuse.hpp"
#include "base/select.hpp"
#include "host/process/address_cap.hpp"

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
     .how_to_get = "winget install Python.Python.3.13"},
    {.language = SourceLanguage::pypy, .names = "pypy3 pypy", .launcher = "launcher.py"},
    {.language = SourceLanguage::javascript,
     .folders = "%ProgramFiles%/nodejs",
     .how_to_get = "winget install OpenJS.NodeJS.LTS",
     .copies_for_stack = true},
    {.language = SourceLanguage::csharp,
     .folders = "%ProgramFiles%/dotnet|%ProgramFiles%/Mono/bin",
     .how_to_get = "winget install Microsoft.DotNet.SDK.10"},
    {.language = SourceLanguage::go,
     .folders = "%ProgramFiles%/Go/bin",
     .how_to_get = "winget install GoLang.Go"},
    {.language = SourceLanguage::rust,
     .folders = "%USERPROFILE%/.cargo/bin",
     .how_to_get = "winget install Rustlang.Rustup",
     .copies_for_stack = true},
});

bool is_on_windows() { return platform::this_system() == platform::System::windows; }

// A name's numbers, which put versions in order: Python39 before Python313, jdk-8 before jdk-21.
std::vector<int> numbers_in(std::string_view name) {
  std::vector<int> numbers;
  const char* end = name.data() + name.size();
  for (const char* at = name.data(); (at = std::find_if(at, end, is_digit)) != end;) {
    at = std::from_chars(at, end, numbers.emplace_back()).ptr;
  }
  return numbers;
}

std::vector<fs::path> newest_first(const fs::path& folder) {
  std::vector<fs::path> all;
  std::error_code code;
  for (fs::directory_iterator one(folder, code), end; one != end; one.increment(code)) {
    all.push_back(one->path());
  }
  const auto rank = [](const fs::path& path) {
    const std::string name = path.filename().string();
    const bool is_narrow = name.ends_with("-32");  // Python's 32-bit build
    return std::tuple(numbers_in(name.substr(0, name.size() - (is_narrow ? 3 : 0))), !is_narrow,
                      name);
  };
  std::sort(all.begin(), all.end(),
            [&](const fs::path& one, const fs::path& other) { return rank(one) > rank(other); });
  return all;
}

// `listed` has lines such as "8.0.404 [/usr/lib/dotnet/sdk]", the oldest first.
std::optional<Dotnet> newest_sdk(std::string_view listed) {
  constexpr int kFirstWithImplicitUsings = 6;
  auto lines = split(listed, '\n');
  std::reverse(lines.begin(), lines.end());
  for (const std::string_view line : lines) {
    const std::size_t open = line.find(" [");
    if (open == std::string_view::npos || !is_digit(line.front())) continue;
    const std::string_view version = line.substr(0, open);
    const int major = numbers_in(version).front();
    if (major < kFirstWithImplicitUsings || contains(version, "-")) continue;  // or a preview
    const fs::path sdks = line.substr(open + 2, line.rfind(']') - open - 2);
    const auto host = platform::find_program((sdks.parent_path() / "dotnet").string());
    for (const fs::path& pack :
         newest_first(sdks.parent_path() / "packs" / "Microsoft.NETCore.App.Ref")) {
      std::string references;
      for (const fs::path& file : newest_first(pack / "ref" / formatted("net{}.0", major))) {
        if (file.extension() == ".dll") references += formatted("-r:\"{}\"\n", file.string());
      }
      if (!host || references.empty()) continue;
      return Dotnet{*host, (sdks / version / "Roslyn" / "bincore" / "csc.dll").string(),
                    references};
    }
  }
  return std::nullopt;
}

// "%VARIABLE%/below", in which one * stands for each folder there, the newest first.
std::vector<fs::path> folders_matching(std::string_view pattern) {
  const auto parts = split(pattern, '%');
  const std::string root = parts.size() == 3 ? platform::variable(std::string(parts[1])) : "";
  if (root.empty()) return {};
  const auto around_star = split(parts[2], '*');
  const fs::path above = root + std::string(around_star[0]);
  if (around_star.size() == 1) return {above};
  std::vector<fs::path> folders;
  for (const fs::path& one : newest_first(above)) {
    folders.emplace_back(one.string() + std::string(around_star[1]));
  }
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
  const bool is_csharp = toolchain.language == SourceLanguage::csharp;  // either will do
  const Text way =
      !is_on_windows() && toolchain.package.empty()
          ? worded({"; the one from apt install {0} is too old for most programs",
                    "에서 받으세요. apt install {0} 명령으로 설치되는 것은 너무 오래되었습니다"},
                   toolchain.name)
      : !is_on_windows()
          ? worded({", or on Debian and Ubuntu with: apt install {0}",
                    "에서 받거나, 데비안과 우분투에서는 이렇게 설치하세요: apt install {0}"},
                   toolchain.package)
      : winget.empty() ? Text{"", "에서 받으세요"}
                       : worded({", or run this and then open a new terminal: {0}",
                                 "에서 받거나, 다음 명령으로 설치한 뒤 터미널을 새로 여세요: {0}"},
                                winget);
  return error({"{0} {1}; it is needed to judge {2}. Get it from {3}{4}",
                "{0} 명령을 {1}. {2} 코드를 채점하려면 필요합니다. {3}{4}"},
               is_csharp ? "dotnet (SDK) / " + name : printable(name), fault, toolchain.title,
               (is_csharp ? judge::dotnet_toolchain() : toolchain).home, way);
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

std::optional<platform::JobResult> Installation::ask(Words command, const Toolchain& toolchain) {
  constexpr platform::Caps kProbeCaps{.cpu_seconds = 60,
                                      .busy_or_idle_seconds = 60,
                                      .memory_bytes = 1 << 30,
                                      .output_bytes = 1 << 20,
                                      .file_bytes = 1 << 30};
  const platform::Job job{.command = std::move(command),
                          .environment = environment_for(&toolchain, scratch_),
                          .folder = scratch_.string(),
                          .caps = kProbeCaps};
  try {
    return Slots::Lease(slots_, false)->supervisor.run(job);
  } catch (const platform::SystemError&) {
    return std::nullopt;
  }
}

std::string Installation::first_that_works(const Words& names, const Toolchain& toolchain) {
  const std::lock_guard lock(mutex_);
  if (const auto known = found_.find(names); known != found_.end()) return known->second;
  const Words paths = candidates(names, toolchain);
  std::optional<platform::JobResult> result;
  for (const std::string& path : paths) {
    if (toolchain.probe.empty()) return found_[names] = path;
    Words command = words_of(toolchain.probe);
    command.insert(command.begin(), path);
    result = ask(std::move(command), toolchain);
    if (result && result->succeeded() && !result->output.empty())
      return found_[names] = platform::find_program(result->output).value_or(path);
  }
  if (result && !result->succeeded()) blame_any_address_cap(result->errors);
  throw missing(names.front(), toolchain,
                !paths.empty() && !is_on_windows());  // there, it is a stub
}

const std::optional<Dotnet>& Installation::dotnet() {
  std::call_once(has_sought_dotnet_, [&] {
    const Toolchain& toolchain = judge::dotnet_toolchain();
    Words hosts = candidates({"dotnet"}, toolchain);
    for (const char* pattern : {"%DOTNET_ROOT%", "%HOME%/.dotnet"}) {
      for (const fs::path& folder : folders_matching(pattern)) {
        if (auto host = platform::find_program((folder / "dotnet").string()))
          hosts.push_back(std::move(*host));
      }
    }
    for (const std::string& host : hosts) {
      const auto listed = ask({host, "--list-sdks"}, toolchain);
      if (listed && (dotnet_ = newest_sdk(listed->output))) return;
    }
  });
  return dotnet_;
}

bool Installation::has_static_libraries() {
  std::call_once(has_sought_libraries_, [&] {
    const Toolchain& toolchain = judge::toolchain_of(SourceLanguage::cpp);
    // Another compiler may use another library.
    if (is_on_windows() || !platform::variable(std::string(toolchain.tool_variable)).empty())
      return;
    has_static_libraries_ = all(words("libstdc++.a libc.a"), [&](std::string_view library) {
      const auto told =
          ask({compiler(toolchain).front(), formatted("-print-file-name={}", library)}, toolchain);
      return told && told->output.starts_with('/');
    });
  });
  return has_static_libraries_;
}

void Installation::check_age(const Toolchain& toolchain, std::string_view source,
                             std::string_view said) {
  if (toolchain.least_version.empty()) return;
  const std::string tool = words_of(toolchain.compile).front();
  const auto result = ask({compiler(toolchain).front(), "-version"}, toolchain);
  const std::string answer = result ? result->output + result->errors : "";
  // As in "info: kotlinc-jvm 1.3-SNAPSHOT (JRE 17.0.15)".
  const auto all = words(answer);
  const auto name = std::adjacent_find(all.begin(), all.end(), [&](auto one, auto next) {
    return one.starts_with(tool) && is_digit(next.front());
  });
  if (name == all.end() || numbers_in(name[1]) >= numbers_in(toolchain.least_version)) return;
  throw error({"{0} does not build with this machine's {1} {2}, which is too old to tell whether "
               "the fault is the program's. Get {1} {3} or later from {4}. The compiler said:\n{5}",
               "{0} 파일이 이 컴퓨터의 {1} {2} 버전에서 컴파일되지 않지만, 너무 오래된 버전이라 "
               "코드의 잘못인지 알 수 없습니다. {4}에서 {1} {3} 이상을 받으세요. 컴파일러의 "
               "메시지:\n{5}"},
              printable(source), toolchain.title, printable(name[1]), toolchain.least_version,
              toolchain.home, printable_lines(last_lines(said)));
}

Words Installation::compiler(const Toolchain& toolchain) {
  if (&toolchain == &judge::dotnet_toolchain()) return {dotnet().value().host};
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
