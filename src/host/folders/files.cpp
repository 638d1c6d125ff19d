#include "host/folders/files.hpp"

#include <algorithm>

#include "base/platform/system_error.hpp"
#include "base/refuse.hpp"
#include "host/process/source_file.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::host {

std::vector<fs::path> entries_in(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code code;
  if (!fs::is_directory(folder, code)) return paths;
  for (fs::directory_iterator entry(folder, code), end; entry != end; entry.increment(code)) {
    const std::string name = entry->path().filename().string();
    if (!name.starts_with('.') && name != "__MACOSX" && name != "__pycache__")
      paths.push_back(entry->path());
  }
  if (code)
    throw platform::SystemError(folder.string(), platform::kCannotRead, platform::errno_of(code));
  std::sort(paths.begin(), paths.end());
  return paths;
}

bool leads_back(const fs::path& folder) {
  std::error_code code;
  return fs::is_symlink(folder, code) && fs::canonical(folder.parent_path(), code)
                                             .string()
                                             .starts_with(fs::canonical(folder, code).string());
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& path : entries_in(folder)) {
    std::error_code code;
    const bool is_folder = fs::is_directory(path, code);
    if (is_folder && leads_back(path)) continue;
    const std::vector<fs::path> more = is_folder ? files_under(path) : std::vector{path};
    files.insert(files.end(), more.begin(), more.end());
  }
  return files;
}

bool is_source(const fs::path& path) {
  std::error_code code;
  return judge::language_of(path.extension().string()) && fs::is_regular_file(path, code);
}

fs::path behind_link(const fs::path& path) {
  constexpr std::uintmax_t kMostBytes = 200;
  std::error_code code;
  if (!fs::is_regular_file(path, code) || fs::file_size(path, code) > kMostBytes) return path;
  const std::string text = read_text(path, kMostBytes);
  if (!text.starts_with("../") || printable(trimmed(text)) != trimmed(text)) return path;
  const fs::path target = (path.parent_path() / trimmed(text)).lexically_normal();
  return fs::exists(target, code) ? target : path;
}

std::vector<std::string> header_folders(const fs::path& folder) {
  std::error_code code;
  const fs::path own = fs::weakly_canonical(fs::absolute(folder), code);
  for (fs::path above = own;; above = above.parent_path()) {
    const fs::path testlib = above / "third_party/testlib";
    if (fs::is_regular_file(testlib / "testlib.h", code)) return {own.string(), testlib.string()};
    if (!above.has_relative_path()) return {own.string()};
  }
}

judge::Source read_program(const fs::path& path, judge::BuildMode mode) {
  if (!judge::language_of(path.extension().string())) {
    throw error({"{0}: cannot tell its language from its extension",
                 "{0}: 확장자로는 어떤 언어인지 알 수 없습니다"},
                printable(path.string()));
  }
  judge::Source source = host::read_source({.source = path});
  source.name = path.string();
  source.mode = mode;
  source.include_folders = header_folders(fs::absolute(path).parent_path());
  if (source.language != judge::SourceLanguage::python) return source;
  for (const fs::path& sibling : entries_in(source.include_folders.front())) {
    const std::string name = sibling.stem().string();
    const bool is_imported =
        contains(source.text, "import " + name) || contains(source.text, "from " + name + ' ');
    if (is_imported && sibling.extension() == ".py" && name != "solution" && is_source(sibling))
      source.companions.push_back(
          {sibling.filename().string(), host::read_source({.source = sibling}).text});
  }
  return source;
}

judge::ProblemSpec::Reader reader_of(const fs::path& path) {
  constexpr std::size_t kMostCaseBytes = 256 * judge::kMegabyte;
  std::error_code code;
  if (!fs::is_regular_file(path, code))  // a pipe would keep us waiting for ever
    throw error({"{0} is not a regular file", "{0}: 일반 파일이 아닙니다"},
                printable(path.string()));
  return [path] { return replaced(host::read_text(path, kMostCaseBytes), "\r\n", "\n"); };
}

judge::ProblemSpec::StoredCase stored_case(const fs::path& input,
                                           const std::vector<fs::path>& answers) {
  std::error_code code;
  const auto answer = std::find_if(answers.begin(), answers.end(),
                                   [&](const fs::path& one) { return fs::exists(one, code); });
  return {input.string(), reader_of(input), answer == answers.end() ? nullptr : reader_of(*answer)};
}

judge::ProblemSpec::StoredCase case_in(const fs::path& input) {
  return stored_case(input, {fs::path(input).replace_extension(".ans"),
                             fs::path(input).replace_extension(".out")});
}

std::vector<judge::ProblemSpec::StoredCase> cases_under(const fs::path& folder) {
  std::vector<judge::ProblemSpec::StoredCase> cases;
  for (const fs::path& path : files_under(folder)) {
    if (path.extension() == ".in") cases.push_back(case_in(path));
  }
  return cases;
}

void refuse_interactive(const std::string& problem) {
  throw error({"{0} is an interactive problem, which gridmax cannot judge",
               "{0} 문제는 인터랙티브 문제라서 채점할 수 없습니다"},
              printable(problem));
}

}  // namespace gridmax::host
