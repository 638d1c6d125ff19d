#include "host/process/compiler.hpp"

#include <algorithm>
#include <array>

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/platform/input_file.hpp"
#include "base/platform/output_file.hpp"
#include "base/platform/system.hpp"
#include "base/refuse.hpp"
#include "base/select.hpp"
#include "base/stopwatch.hpp"
#include "host/process/address_cap.hpp"
#include "host/process/lean_header.hpp"
#include "judge/run/java_source.hpp"

namespace gridmax::host {
namespace {

namespace fs = std::filesystem;
using judge::BuildMode;
using judge::kMegabyte;
using judge::Source;
using judge::Toolchain;

constexpr platform::Caps kCompilerCaps{.cpu_seconds = 120,
                                       .busy_or_idle_seconds = 180,
                                       .memory_bytes = 4096 * kMegabyte,
                                       .output_bytes = 16 * kMegabyte,
                                       .file_bytes = 2048 * kMegabyte};

Words flags_for(const Toolchain& toolchain, BuildMode mode) {
  if (mode == BuildMode::sanitized) {
    // AddressSanitizer reserves terabytes of addresses, and so starts under no cap on them.
    const std::string flags(toolchain.sanitizer_flags);
    return words_of(platform::most_address_bytes() ? replaced(flags, "address,", "") : flags);
  }
  if (mode == BuildMode::recovering) return {"-fsanitize=address", "-fsanitize-recover=address"};
  if (mode == BuildMode::tool) return words_of(toolchain.tool_flags);
  if (mode == BuildMode::trapping) return words_of(formatted("{} -ftrapv", toolchain.tool_flags));
  return words_of(mode == BuildMode::quick ? toolchain.quick_flags : toolchain.contest_flags);
}

Words remedies_in(std::string_view errors, const Toolchain& toolchain) {
  const auto lines = split(errors, '\n');
  Words flags;
  for (const judge::Remedy& remedy : judge::remedies_for(toolchain.language)) {
    const bool is_due = std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
      return contains(line, remedy.sign) && !contains(line, "warning: ");
    });
    for (const std::string_view flag : words(is_due ? remedy.flags : "")) flags.emplace_back(flag);
  }
  return flags;
}

// "17", "cpp17" and "c++17" all mean GNU C++17, as they do on a contest's judge.
std::string spelled_for(const Toolchain& toolchain, const std::string& standard) {
  const std::string usual = words_of(toolchain.standards).front();
  const std::size_t digit = standard.find_first_of("0123456789");
  if (!usual.starts_with("gnu") || digit == std::string::npos) return standard;
  return usual.substr(0, usual.find_first_of("0123456789")) + standard.substr(digit);
}

Placeholders placeholders_for(const Source& source, const Toolchain& toolchain,
                              const std::string& standard) {
  Placeholders values{{"{standard}", {standard}},
                      {"{flags}", flags_for(toolchain, source.mode)},
                      {"{includes}", {}}};
  if (contains(toolchain.file, "{class}")) {
    const judge::JavaNames names = judge::java_names(source.text);
    values.insert({{"{class}", {names.file}}, {"{main}", {names.main_class}}});
  }
  values["{source}"] = values["{sources}"] = filled({std::string(toolchain.file)}, values);
  for (const judge::File& companion : source.companions) {
    const auto language = judge::language_of(fs::path(companion.name).extension().string());
    if (language == source.language) values["{sources}"].push_back(companion.name);
  }
  for (const std::string& folder : source.include_folders) {
    values["{includes}"].insert(values["{includes}"].end(),
                                {"-iquote", folder, "-idirafter", folder});
  }
  return values;
}

std::string copy_name(std::string_view embedded) { return formatted("gridmax_{}", embedded); }

// Writes a file of embedded/ into a build's folder, and returns its path there.
std::string add_embedded(std::string_view name, const fs::path& folder) {
  const fs::path copy = folder / copy_name(name);
  platform::overwrite(copy, embedded_file(formatted("host/process/embedded/{}", name)));
  return copy.string();
}

bool must_build(BuildMode mode) { return mode == BuildMode::contest || mode == BuildMode::tool; }

bool uses_testlib(const Source& source) {
  return source.mode == BuildMode::tool && source.language == judge::SourceLanguage::cpp &&
         contains(source.text, kTestlib);
}

// Never for a verdict, since a name of the solution's may clash with one in the whole library.
std::optional<std::string> lean_header_of(const Source& source, const Toolchain& toolchain) {
  const bool is_judged = source.mode == BuildMode::contest && !source.is_problems_own;
  if (is_judged || toolchain.language != judge::SourceLanguage::cpp) return std::nullopt;
  return lean_header_for(source.text);
}

// All that a build depends on. Nothing for one that is not worth keeping.
std::optional<std::string> key_for(const Source& source, const Toolchain& toolchain, Words command,
                                   const std::optional<std::string>& lean_header) {
  if (is_ours(source.mode) || contains(toolchain.run, "{source}")) return std::nullopt;
  const auto headers = local_headers(source);
  if (!headers) return std::nullopt;
  std::erase_if(command, [&](const std::string& word) {
    return is_among(word, "-iquote -idirafter") ||
           std::count(source.include_folders.begin(), source.include_folders.end(), word) > 0;
  });
  for (const char* variable :
       {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "CLASSPATH", "JAVA_HOME"}) {
    command.push_back(formatted("{}={}", variable, platform::variable(variable)));
  }
  if (lean_header) command.push_back(*lean_header);
  std::error_code code;
  const fs::path compiler = fs::canonical(command.front(), code);
  return formatted("{} {} {}\n{}\n{}\n{}{}", compiler.string(), fs::file_size(compiler, code),
                   fs::last_write_time(compiler, code).time_since_epoch().count(),
                   join(command, "\n"), source.text.size(), source.text, *headers);
}

// The compiler's warnings, with no name, and then each file that it left.
std::vector<judge::File> products_of(const Build& build, const platform::JobResult& result) {
  std::vector<judge::File> files{{"", result.errors}};
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(build.folder)) {
    if (!entry.is_regular_file() || entry.path() == build.folder / build.copy) continue;
    files.push_back(
        {entry.path().lexically_relative(build.folder).string(),
         platform::InputFile(entry.path().string()).read_all(kCompilerCaps.file_bytes)});
  }
  return files;
}

platform::JobResult unpack(const std::vector<judge::File>& files, const fs::path& folder) {
  for (const auto& [name, text] : std::span(files).subspan(1)) {
    platform::make_folders((folder / name).parent_path());
    platform::overwrite(folder / name, text);
    fs::permissions(folder / name, fs::perms::owner_exec, fs::perm_options::add);
  }
  platform::JobResult result;
  result.errors = files.front().text;
  return result;
}

}  // namespace

std::string Build::in_users_terms(std::string text) const {
  if (copy.empty()) return text;
  for (const char separator : {'/', '\\'})
    text = replaced(std::move(text), folder.string() + separator, "");
  return replaced(std::move(text), copy, name);
}

std::vector<Compiler::Attempt> Compiler::attempts_for(const Source& source) {
  const Toolchain* toolchain = &judge::toolchain_of(source.language);
  if (source.language == judge::SourceLanguage::csharp && installed_.dotnet()) {
    return {{&judge::dotnet_toolchain(), std::string(judge::dotnet_toolchain().standards)}};
  }
  if (toolchain->standards.empty()) return {{toolchain, ""}};
  const bool names_cpp = contains(source.standard, "++") || source.standard.starts_with("cpp");
  if (toolchain->fallback && names_cpp) toolchain = &judge::toolchain_of(*toolchain->fallback);
  if (!source.standard.empty()) return {{toolchain, spelled_for(*toolchain, source.standard)}};

  std::vector<Attempt> attempts;
  for (const std::string& standard : words_of(toolchain->standards)) {
    attempts.push_back({toolchain, standard});
  }
  // Few tools need C++20, and testlib builds a sixth sooner without its headers.
  if (uses_testlib(source)) std::swap(attempts[0], attempts[1]);
  if (!toolchain->fallback) return attempts;
  try {
    installed_.compiler(judge::toolchain_of(*toolchain->fallback));
  } catch (const Error&) {
    return attempts;  // the source's own language is all that must be installed
  }
  for (const Attempt& more : attempts_for({.language = *toolchain->fallback}))
    attempts.push_back(more);
  return attempts;
}

// A study asks for some builds twice, even at once. One that failed for want of time may yet
// succeed.
Build Compiler::build(const Source& source) {
  const auto headers = is_for_study(source.mode) ? local_headers(source) : std::nullopt;
  if (!headers) return first_that_builds(source);
  const std::string key =
      formatted("{} {} {} {} {}\n{}\n{}{}", static_cast<int>(source.mode), source.was_ours,
                static_cast<int>(source.language), source.standard, source.name, source.text.size(),
                source.text, *headers);
  std::unique_lock map_lock(mutex_);
  OwnBuild& own = own_builds_[key];
  map_lock.unlock();
  const Deadline deadline(source.most_wait);
  const std::lock_guard lock(own.mutex);
  if (own.build) return *own.build;
  Source hurried = source;
  hurried.most_wait = deadline.left();
  Build build = first_that_builds(hurried);
  if (build.program.built || contains(build.program.messages, "error")) own.build = build;
  return build;
}

Build Compiler::first_that_builds(const Source& source) {
  const std::vector<Attempt> attempts = attempts_for(source);
  for (const Attempt& attempt : std::span(attempts).subspan(1)) {  // to spare the ones that fail
    if (auto cached = build_as(source, attempt, true)) return with_control(*cached, attempt);
  }
  std::optional<Build> furthest;  // the attempt that read the most of the source knows it best
  for (const Attempt& attempt : attempts) {
    Build build = *build_as(source, attempt);
    if (build.program.built) return with_control(std::move(build), attempt);
    const auto reach = [](const Build& one) {
      return judge::first_error_line(one.program.messages, one.name);
    };
    if (!furthest || reach(build) > reach(*furthest)) furthest = std::move(build);
    // It is the sanitizers that are missing, whatever the standard.
    if (has_sanitizer(source.mode) && reach(*furthest) == 0) break;
  }
  if (must_build(source.mode)) check_machine(source, attempts.front(), *furthest);
  return *furthest;
}

Build Compiler::build_empty(const Attempt& attempt, BuildMode mode) {
  const Toolchain& toolchain = *attempt.toolchain;
  const Words file = filled({std::string(toolchain.file)}, {{"{standard}", {attempt.standard}}});
  return *build_as({.name = "empty" + fs::path(file.front()).extension().string(),
                    .text = std::string(toolchain.empty_program),
                    .language = toolchain.language,
                    .mode = mode},
                   attempt);
}

Build Compiler::with_control(Build build, const Attempt& attempt) {
  const bool is_sanitized = build.mode == BuildMode::sanitized;
  if (is_sanitized || (must_build(build.mode) && platform::most_address_bytes())) {
    Build empty = build_empty(attempt, is_sanitized ? build.mode : BuildMode::contest);
    if (empty.program.built) build.control = std::move(empty.command);
  }
  return build;
}

std::optional<Build> Compiler::build_as(const Source& source, const Attempt& attempt,
                                        bool only_cached) {
  const Toolchain& toolchain = *attempt.toolchain;
  const Adaptation& local = adaptation_of(toolchain);
  Placeholders values = placeholders_for(source, toolchain, attempt.standard);
  const bool is_dotnet = &toolchain == &judge::dotnet_toolchain();
  if (is_dotnet) values["{csc}"] = {installed_.dotnet()->compiler};
  Build build{.program = {.language = toolchain.language, .standard = attempt.standard},
              .toolchain = &toolchain,
              .mode = source.mode,
              .needs_confining = is_ours(source.mode) || source.was_ours,
              .command = words_of(toolchain.run),
              .folder = folder_ / formatted("build{}", builds_++),
              .copy = values["{source}"].front(),
              .name = source.name};

  // The variable's own flags come after the standard, so that they can name another.
  const Words compiler = installed_.compiler(toolchain);
  platform::Job job{.command = filled(words_of(toolchain.compile), values),
                    .environment = environment_for(&toolchain, build.folder),
                    .folder = build.folder.string(),
                    .caps = kCompilerCaps};
  job.caps.wall_seconds = source.most_wait.count();
  job.command.front() = compiler.front();
  job.command.insert(job.command.begin() + 2, compiler.begin() + 1, compiler.end());
  for (const std::string_view flag : words(local.flags)) job.command.emplace_back(flag);
  const bool has_companion = !local.companion.empty() && contains(toolchain.compile, "{sources}");
  if (has_companion) job.command.push_back(copy_name(local.companion));
  if (toolchain.language == judge::SourceLanguage::cpp && source.mode == BuildMode::tool &&
      source.companions.empty()) {
    // Most of testlib goes unused, and a global `read` must not stand in for the system's.
    job.command.emplace_back("-fwhole-program");
    // Loading libraries is most of a tool's short run, and there are hundreds of those. Solutions
    // and references are linked as on the site, where such a global does no harm.
    if (installed_.has_static_libraries())
      append(job.command, words_of("-static -s -Wl,--gc-sections"));
  }
  if (!build.command.front().starts_with('{')) {
    build.command.front() = installed_.runtime(build.command.front(), toolchain);
  }

  const auto lean = lean_header_of(source, toolchain);
  const auto& key = build.key = key_for(source, toolchain, job.command, lean);
  const auto cached = key ? cache_.find(*key) : std::nullopt;
  if (only_cached && !cached) return std::nullopt;

  platform::make_folders(build.folder);
  platform::overwrite(build.folder / build.copy, source.text);
  for (const auto& [name, text] : source.companions) platform::overwrite(build.folder / name, text);
  if (has_companion) add_embedded(local.companion, build.folder);
  for (const std::string_view name : words(toolchain.helpers)) add_embedded(name, build.folder);
  if (is_dotnet)
    platform::overwrite(build.folder / "references.rsp", installed_.dotnet()->references);
  if (lean && !cached) {
    const fs::path file = build.folder / "lean" / kWholeLibrary;
    platform::make_folders(file.parent_path());
    platform::overwrite(file, *lean);
  }
  const platform::JobResult result = cached
                                         ? unpack(*cached, build.folder)
                                         : compile_and_keep(source, build, job, lean.has_value());
  build.program.built = result.succeeded();
  build.program.messages =
      build.in_users_terms((build.program.built ? "" : result.output) + result.errors);
  values["{run_flags}"] =
      words_of(source.mode == BuildMode::quick ? toolchain.quick_run_flags : "");
  values["{folder}"] = {build.folder.string()};
  const std::string_view launcher =
      toolchain.launcher.empty() ? local.launcher : toolchain.launcher;
  values["{launcher}"] = launcher.empty() ? Words{} : Words{add_embedded(launcher, build.folder)};
  build.command = filled(build.command, values);
  return build;
}

platform::JobResult Compiler::compile_and_keep(const Source& source, const Build& build,
                                               const platform::Job& job, bool has_lean_header) {
  const Toolchain& toolchain = *build.toolchain;
  platform::Job alone = job;  // of its companions, so that one header serves every kind of build
  for (const judge::File& companion : source.companions) std::erase(alone.command, companion.name);
  std::erase(alone.command, copy_name(adaptation_of(toolchain).companion));
  const std::optional<HeavyHeader> header = heavy_header_of(
      source, [&](const Source& text) { return key_for(text, toolchain, alone.command, {}); });
  const Words precompiled = header ? headers_.flags_for(*header) : Words{};
  platform::JobResult result = compile(source, toolchain, job, precompiled, has_lean_header);
  if (!result.succeeded()) return result;
  if (build.key) cache_.keep(*build.key, products_of(build, result));
  if (header && precompiled.empty() && headers_.is_due_after_build(*header))
    headers_.start_precompiling(*header, alone, build.copy);
  return result;
}

platform::JobResult Compiler::compile(const Source& source, const Toolchain& toolchain,
                                      const platform::Job& job, Words shortcuts,
                                      bool has_lean_header) {
  if (toolchain.language == judge::SourceLanguage::java) {
    // Only javac itself may refuse a user's source.
    const auto result = javac_.compile(installed_.runtime("java", toolchain), job);
    if (result && (result->succeeded() || is_ours(source.mode))) return *result;
  }
  const auto run = [&](const Words& first, const Words& last) {
    platform::Job own = job;
    own.command.insert(own.command.begin() + 1, first.begin(), first.end());
    append(own.command, last);
    return Slots::Lease(slots_, false)->supervisor.run(own);
  };
  if (has_lean_header) shortcuts.emplace_back("-Ilean");
  platform::JobResult result = run(shortcuts, {});
  // An edit of ours often fails by its own fault, and is not built twice for that.
  const bool may_be_shortcuts_fault =
      !shortcuts.empty() && (!is_ours(source.mode) || tells_of_a_bad_header(result.errors) ||
                             (has_lean_header && lacks_a_name(result.errors)));
  if (const Words more = remedies_in(result.errors, toolchain);
      !result.succeeded() && (!more.empty() || may_be_shortcuts_fault))
    result = run({}, more);
  if (result.stop != platform::Stop::exited && must_build(source.mode)) {
    blame_any_address_cap(result.errors);
    throw error({"{0}: the compiler crashed, or ran out of time, memory or disk",
                 "{0}: 컴파일러가 비정상 종료했거나 시간, 메모리, 디스크가 부족했습니다"},
                printable(source.name));
  }
  return result;
}

void Compiler::check_machine(const Source& source, const Attempt& attempt, const Build& failed) {
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"No space left on device", "File size limit exceeded", "File too large", "file too large",
       "Disk quota exceeded", "Cannot allocate memory", "Killed signal terminated"});
  std::string messages = failed.program.messages;
  const auto tells_of_memory = [](std::string_view text) {
    return tells_of_refused_addresses(text) ||
           kind_of(judge::Crash{std::string(text)}) == judge::CrashKind::out_of_memory;
  };
  if (tells_of_memory(messages) && !tells_of_memory(source.text)) blame_any_address_cap(messages);
  if (std::none_of(kSigns.begin(), kSigns.end(), [&](std::string_view sign) {
        return contains(messages, sign) && !contains(source.text, sign);
      })) {
    // Under a cap it is built anew, since the cache may have it from a time without one.
    const Build control = build_empty(
        attempt, platform::most_address_bytes() ? BuildMode::mutant : BuildMode::contest);
    if (control.program.built) {
      installed_.check_age(*attempt.toolchain, source.name, messages);
      return;
    }
    messages = control.program.messages;
    if (source.standard.empty()) blame_any_address_cap(messages);
  }
  throw error({"{0} cannot be built here, through no fault of its own. Check the compiler, and the "
               "room in the temporary folder. The compiler said:\n{1}",
               "{0} 파일을 컴파일하지 못했지만 코드의 잘못은 아닙니다. 컴파일러와 임시 폴더의 남은 "
               "공간을 확인하세요. 컴파일러의 메시지:\n{1}"},
              printable(source.name), printable_lines(last_lines(messages)));
}

}  // namespace gridmax::host
