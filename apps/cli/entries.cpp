#include "entries.hpp"

#include <map>

#include "base/refuse.hpp"
#include "judge/run/toolchain.hpp"
#include "roster.hpp"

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

}  // namespace

std::vector<std::string> language_names() {
  std::vector<std::string> names;
  for (const auto& toolchain : judge::toolchains()) names.emplace_back(toolchain.name);
  return names;
}

std::vector<Entry> chosen_entries(const Arguments& arguments, std::size_t skipped) {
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
  const std::vector<fs::path> ours{arguments.text("--report").value_or(""),
                                   arguments.text("--save").value_or("")};
  for (const std::string& path : paths) {
    std::error_code code;
    if (!fs::is_directory(path, code)) {
      way.source = path;
      all.push_back({way.source.stem().string(), way});
      long_names.push_back(path);
      continue;
    }
    for (const auto& [name, sources] : read_roster(path, ours)) {
      Entry& entry = all.emplace_back(Entry{.student = name, .is_from_folder = true});
      long_names.push_back((fs::path(path) / name).string());
      if (sources.size() == 1) {
        way.source = sources.front();
        entry.submission = way;
      } else {
        for (const fs::path& one : sources)
          entry.rivals.push_back(one.lexically_relative(path).string());
      }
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
