// The Kattis problem package format, both the legacy one and its successor.

#include <algorithm>
#include <map>

#include "base/refuse.hpp"
#include "host/folders/layouts.hpp"
#include "host/folders/yaml.hpp"
#include "host/process/source_file.hpp"

namespace gridmax::host {
namespace {

using judge::BuildMode;
using judge::ProblemSpec;

int likelihood_of_entry(const judge::Source& source) {
  const std::string stem = lower_case(fs::path(source.name).stem().string());
  if (stem == "main" || stem == "__main__") return 2;
  return contains(source.text, " main(") || contains(source.text, " main (") ||
                 contains(source.text, "__main__")
             ? 1
             : 0;
}

// A file, or a folder of files that make one program. Nothing if we have no language for it.
std::optional<judge::Source> program_at(const fs::path& path, BuildMode mode) {
  if (is_source(path)) return read_program(path, mode);
  std::vector<judge::Source> sources;
  for (const fs::path& file : entries_in(path)) {
    if (is_source(file)) sources.push_back(read_program(file, mode));
  }
  if (sources.empty()) return std::nullopt;
  std::stable_sort(sources.begin(), sources.end(), [](const auto& one, const auto& other) {
    return likelihood_of_entry(one) > likelihood_of_entry(other);
  });
  judge::Source program = sources.front();
  program.companions.clear();
  for (const judge::Source& other : std::span(sources).subspan(1))
    program.companions.push_back({fs::path(other.name).filename().string(), other.text});
  program.name = path.string();
  return program;
}

bool is_python_2(const judge::Source& source) {
  return source.text.starts_with("#!") &&
         contains(std::string_view(source.text).substr(0, source.text.find('\n')), "python2");
}

const Yaml& either(const Yaml& settings, std::string_view one, std::string_view other) {
  return settings[one].is_empty() ? settings[other] : settings[one];
}

void read_flags(const fs::path& file, ProblemSpec::StoredCase& flags) {
  const Yaml settings = read_yaml(file);
  const Yaml& input = either(settings, "input_validator_flags", "input_validator_args");
  const Yaml& output = either(settings, "output_validator_flags", "output_validator_args");
  if (!output.is_empty()) flags.checker_flags = output.words();
  if (input.is_empty()) return;
  flags.validator_flags.clear();
  if (!input["name"].is_empty()) {
    flags.validator_flags[input["name"].text] = input["flags"].words();
  } else if (input.children.empty() || input.children.front().key.empty()) {
    flags.validator_flags[""] = input.words();
  } else {
    for (const Yaml& one : input.children) flags.validator_flags[one.key] = one.words();
  }
}

// Each group's settings stand for the groups and cases below it, unless they have their own.
void read_group(const fs::path& folder, ProblemSpec::StoredCase flags,
                const ProblemSpec::Flags& common, ProblemSpec& problem) {
  for (const char* file : {"testdata.yaml", "test_group.yaml"}) read_flags(folder / file, flags);
  for (const fs::path& path : entries_in(folder)) {
    const bool is_judged =
        folder.filename() != "data" || path.filename() == "sample" || path.filename() == "secret";
    if (fs::is_directory(path) && is_judged) read_group(path, flags, common, problem);
    if (path.extension() != ".in") continue;
    ProblemSpec::StoredCase& one =
        problem.cases.emplace_back(stored_case(path, {fs::path(path).replace_extension(".ans")}));
    one.validator_flags = flags.validator_flags;
    one.checker_flags = flags.checker_flags;
    read_flags(fs::path(path).replace_extension(".yaml"), one);
    one.checker_flags.insert(one.checker_flags.begin(), common.begin(), common.end());
  }
}

// The legacy format has no place for it, so DOMjudge's are read too.
std::optional<double> time_limit_of(const fs::path& folder, const Yaml& settings) {
  constexpr std::size_t kMostBytes = 1 << 16;
  if (const auto time = settings["limits"]["time_limit"].positive(folder / "problem.yaml"))
    return time;
  for (const char* name : {".timelimit", "domjudge-problem.ini"}) {
    if (!fs::is_regular_file(folder / name)) continue;
    const std::string text = host::read_text(folder / name, kMostBytes);
    for (const std::string_view line : split(text, '\n')) {
      if (name[0] != '.' && !trimmed(line).starts_with("timelimit")) continue;
      std::string value(trimmed(line.substr(line.find('=') + 1)));
      std::erase_if(value, [](char letter) { return letter == '"' || letter == '\''; });
      return Yaml{"timelimit", value}.positive(folder / name);
    }
  }
  return std::nullopt;
}

void read_validators(const fs::path& folder, ProblemSpec& problem) {
  for (const char* name : {"input_validators", "input_format_validators"}) {
    for (const fs::path& path : entries_in(folder / name)) {
      if (auto program = program_at(path, BuildMode::tool); program && !is_python_2(*program)) {
        problem.validators.push_back(std::move(*program));
      } else if (!contains(" .h .hpp .md .txt ", ' ' + path.extension().string() + ' ')) {
        problem.lacks_a_validator = true;
        problem.warnings.push_back(
            worded({"{0} is passed over, since gridmax has no language for it",
                    "{0}: 지원하지 않는 언어라서 건너뜁니다"},
                   printable(path.string())));
      }
    }
  }
}

void read_checker(const fs::path& folder, bool is_custom, ProblemSpec& problem) {
  std::vector<fs::path> places = entries_in(folder / "output_validator");
  if (std::any_of(places.begin(), places.end(), is_source)) places = {folder / "output_validator"};
  if (places.empty() && is_custom) places = entries_in(folder / "output_validators");
  for (const fs::path& path : places) {
    if (!problem.checker) problem.checker = program_at(path, BuildMode::tool);
  }
  problem.checker_style = ProblemSpec::CheckerStyle::kattis;
  if (problem.checker || (places.empty() && !is_custom)) return;
  problem.needs_checker = true;
}

}  // namespace

void read_kattis(const fs::path& folder, ProblemSpec& problem) {
  const fs::path file = folder / "problem.yaml";
  const Yaml settings = read_yaml(file);
  const std::string kind =
      join(settings["type"].words(), " ") + ' ' + join(settings["validation"].words(), " ");
  if (contains(kind, "interactive")) refuse_interactive(problem.name);
  for (const char* other : {"multi-pass", "submit-answer"}) {
    if (!contains(kind, other)) continue;
    throw error({"{0} is a {1} problem, which gridmax cannot judge",
                 "{0} 문제는 {1} 유형이라서 채점할 수 없습니다"},
                printable(problem.name), other);
  }
  const Seconds time(time_limit_of(folder, settings).value_or(2));
  problem.allowance = {
      time, time,
      std::max(static_cast<int>(settings["limits"]["memory"].positive(file).value_or(512)), 1)};
  problem.comparison.ignores_case = true;
  read_group(folder / "data", {}, settings["validator_flags"].words(), problem);
  read_validators(folder, problem);
  read_checker(folder, contains(kind, "custom"), problem);
  for (const fs::path& path : entries_in(folder / "submissions/accepted")) {
    if (auto program = program_at(path, BuildMode::contest); program && !is_python_2(*program))
      problem.references.push_back({std::move(*program), ProblemSpec::Reference::Role::submitted});
  }
}

}  // namespace gridmax::host
