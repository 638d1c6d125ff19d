#include "host/folders/layouts.hpp"

#include <algorithm>

#include "base/refuse.hpp"
#include "host/folders/saved.hpp"
#include "host/folders/yaml.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::host {
namespace {

using judge::BuildMode;
using judge::ProblemSpec;

// Tags are a language's name with a version or a suffix: cpp17, pypy3, golang, rust2021.
void apply_tag(const std::string& tag, judge::Source& source) {
  const std::string name = tag.substr(0, tag.find_first_of("0123456789"));
  for (const judge::Toolchain& toolchain : judge::toolchains()) {
    if (toolchain.name != (name == "nodejs" ? "javascript" : name == "golang" ? "go" : name))
      continue;
    source.language = toolchain.language;
    if (contains(toolchain.compile, "{standard}")) source.standard = tag.substr(name.size());
  }
}

// As testcase.ac has it: 0 means its default, and only Baekjoon's problems have allowances.
void read_metadata(const fs::path& file, const Yaml& metadata, ProblemSpec& problem) {
  const auto limit = [&](std::string_view key, double usual) {
    return metadata[key].text == "0" ? usual : metadata[key].positive(file).value_or(usual);
  };
  const bool is_koi = contains(fs::weakly_canonical(file).generic_string(), "/testcase/koi/") ||
                      problem.name.starts_with("koi/");
  const Seconds time(limit("timeLimitMs", 2000) / 1000);
  problem.terms.allowance = {
      .native_time = time,
      .other_time = is_koi ? time : 3 * time + Seconds(2),
      .megabytes = static_cast<int>(limit("memoryLimitMb", fs::exists(file) ? 256 : 512)),
      .has_baekjoon_extras = !is_koi,
      .least_megabytes = 64};
  problem.terms.is_extra_time_assumed = !is_koi && !metadata["timeLimitMs"].text.empty();
  problem.comparison.blanks = judge::Comparison::Blanks::archive;
  problem.title = metadata["title"].text;
  problem.needs_checker = metadata["isSpecialJudge"].is_true();
  if (metadata["isInteractive"].is_true() || metadata["interactive"].is_true())
    refuse_interactive(problem.name);
  if (metadata["outputOnly"].is_true())
    problem.cases.push_back({file.string(), [] { return std::string(); }});
}

void read_archived_program(const fs::path& path, const Yaml& tags, ProblemSpec& problem) {
  const std::string name = path.filename().string();
  const auto program = [&](BuildMode mode) {
    judge::Source source = read_program(behind_link(path), mode);
    apply_tag(tags[name].text, source);
    return source;
  };
  if (name.starts_with("correct")) {
    problem.references.push_back(
        {program(BuildMode::contest), ProblemSpec::Reference::Role::archived});
  } else if (name.starts_with("generator")) {
    problem.generators.push_back({program(BuildMode::tool)});
  } else if (name.starts_with("singlegen")) {
    problem.generators.push_back(
        {program(BuildMode::tool), true, stored_case(path, {path.string() + ".out"}).answer});
  } else if (path.stem() == "validator") {
    problem.validators.push_back({program(BuildMode::tool)});
  } else if (path.stem() == "checker") {
    problem.checkers = {program(BuildMode::tool)};
    problem.checker_style = ProblemSpec::CheckerStyle::archive;
  } else if (path.stem() == "interactor") {
    refuse_interactive(problem.name);
  }
}

bool starts_with_any(const fs::path& path, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) {
    return path.filename().string().starts_with(start);
  });
}

// testcase.ac's layout, of which a plain folder of cases is the least part.
void read_folder(const fs::path& folder, ProblemSpec& problem) {
  const fs::path file = folder / "metadata.yaml";
  const Yaml metadata = read_yaml(file);
  const std::vector<fs::path> entries = entries_in(folder);
  for (const fs::path& path : entries) {
    if (is_source(path)) read_archived_program(path, metadata["codes"], problem);
  }
  if (!fs::exists(file) && problem.references.empty()) {
    problem.cases = cases_under(folder);
    return;
  }
  read_metadata(file, metadata, problem);
  for (const fs::path& path : entries) {
    std::string name = path.filename().string();
    const std::size_t mark = name.find(".in");
    const bool is_answer = contains(name, ".out") || name.ends_with(".ans");
    const std::vector<ProblemSpec::StoredCase> below = cases_under(path);
    problem.cases.insert(problem.cases.end(), below.begin(), below.end());
    if (is_source(path) || fs::is_directory(path) || is_answer) continue;
    if (name.ends_with(".ini") || name.ends_with(".inc")) continue;
    if (mark != std::string::npos) {
      problem.cases.push_back(
          stored_case(path, {folder / std::string(name).replace(mark, 3, ".out"),
                             folder / name.replace(mark, 3, ".ans")}));
    } else if (name.starts_with("testcase")) {
      problem.cases.push_back(stored_case(path, {}));
    }
  }
}

}  // namespace

bool is_problem(const fs::path& folder) {
  const std::vector<fs::path> entries = entries_in(behind_link(folder));
  return std::any_of(entries.begin(), entries.end(),
                     [](const fs::path& path) {
                       return path.extension() == ".in" ||
                              starts_with_any(path, {"problem.yaml", "metadata.yaml", "correct",
                                                     "generator", "validator.", "limits.txt"});
                     }) ||
         !paired_cases_in(folder).empty() || statement_in(folder);
}

judge::ProblemSpec read_problem(const fs::path& place, const std::string& name) {
  const fs::path folder = behind_link(place);
  ProblemSpec problem{name};
  std::error_code code;
  fs::exists(folder / "problem.yaml", code) ? read_kattis(folder, problem)
                                            : read_folder(folder, problem);
  if (const Yaml title = read_yaml(folder / "problem.yaml")["name"]; !title.is_empty())
    problem.title = title.text.empty() ? title["en"].text : title.text;
  // Those that start soonest come first, since not all are asked.
  std::stable_partition(problem.references.begin(), problem.references.end(),
                        [](const auto& one) { return judge::is_c_or_cpp(one.source.language); });
  return problem;
}

void apply_language_tag(const fs::path& path, judge::Source& source) {
  const Yaml metadata = read_yaml(path.parent_path() / "metadata.yaml");
  apply_tag(metadata["codes"][path.filename().string()].text, source);
}

}  // namespace gridmax::host
