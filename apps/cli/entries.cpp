#include "entries.hpp"

#include <map>

#include "base/refuse.hpp"
#include "class/hand_ins.hpp"
#include "host/folders/files.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

judge::Submission chosen_way_to_build(const Arguments& arguments) {
  judge::Submission way{.standard = arguments.text("--std").value_or("")};
  if (const auto language = arguments.choice("--language", language_names()))
    way.language = static_cast<judge::SourceLanguage>(*language);
  if (arguments.has("--std") &&
      (way.standard.empty() || way.standard.find_first_not_of(
                                   "abcdefghijklmnopqrstuvwxyz0123456789+") != std::string::npos)) {
    throw bad_option("--std", way.standard, {"a name such as c++17", "c++17 같은 이름"});
  }
  return way;
}

Entry command_entry(const Arguments& arguments) {
  for (const char* flag : {"--language", "--std"}) {
    if (!arguments.has(flag)) continue;
    throw error({"{0} is for source files, not for -- COMMAND",
                 "{0} 옵션은 소스 파일에만 쓰고, '-- 명령'에는 쓰지 않습니다"},
                flag);
  }
  return {join(*arguments.after_dashes, " "),
          judge::Submission{.command = *arguments.after_dashes}};
}

bool is_class(const fs::path& path) {
  std::error_code code;
  return fs::is_directory(path, code) || is_zip(path);
}

Entry student_entry(const Student& student, judge::Submission way, const fs::path& place) {
  constexpr std::size_t kMostRivals = 6;
  Entry entry{.student = student.name, .is_from_folder = true, .trouble = student.trouble};
  if (student.sources.size() == 1) {
    way.source = student.sources.front().path;
    if (!way.language && !host::is_source(way.source))
      way.language = language_handed_in(way.source);
    entry.submission = way;
    entry.file = student.sources.front().shown.string();
    return entry;
  }
  for (const HandIn& one : student.sources) {
    if (entry.rivals.size() < kMostRivals)
      entry.rivals.push_back(one.shown.lexically_relative(place).string());
  }
  if (student.sources.size() > kMostRivals) entry.rivals.emplace_back("...");
  return entry;
}

}  // namespace

judge::Submission chosen_submission(const Arguments& arguments, std::size_t skipped) {
  if (arguments.operands.size() > skipped + 1 ||
      (arguments.operands.size() > skipped && is_class(arguments.operands.back())))
    throw error({"this takes one source file, and not a class",
                 "소스 파일 하나만 줄 수 있습니다. 폴더나 여러 파일은 안 됩니다"});
  Rosters unused({});
  return chosen_entries(arguments, skipped, unused).front().submission.value();
}

std::vector<std::string> language_names() {
  std::vector<std::string> names;
  for (const auto& toolchain : judge::toolchains()) names.emplace_back(toolchain.name);
  return names;
}

std::vector<Entry> chosen_entries(const Arguments& arguments, std::size_t skipped,
                                  Rosters& rosters) {
  judge::Submission way = chosen_way_to_build(arguments);
  const auto paths = std::span(arguments.operands).subspan(skipped);
  if (arguments.after_dashes && !arguments.after_dashes->empty()) {
    if (paths.empty()) return {command_entry(arguments)};
    throw error({"give source files or -- COMMAND, not both",
                 "소스 파일과 '-- 명령'은 함께 줄 수 없습니다"});
  }
  if (paths.empty()) {
    throw error({"name a source file to judge, or give -- COMMAND",
                 "채점할 소스 파일이나 '-- 명령'을 적어 주세요"});
  }

  std::vector<Entry> all;
  std::vector<std::string> long_names;  // for those whose names clash
  for (const std::string& path : paths) {
    if (!is_class(path)) {
      way.source = path;
      all.push_back({.student = way.source.stem().string(), .submission = way, .file = path});
      long_names.push_back(path);
      continue;
    }
    for (const Student& student : rosters.read(path)) {
      all.push_back(student_entry(student, way, path));
      long_names.push_back((fs::path(path) / student.name).string());
    }
  }
  std::map<std::string, int> uses;
  for (const Entry& entry : all) ++uses[entry.student];
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (uses[all[at].student] > 1) all[at].student = long_names[at];
  }
  return all;
}

}  // namespace gridmax::cli
