// The Kattis problem package format, both the legacy one and its successor.

#include <cmath>
#include <map>

#include "base/platform/input_file.hpp"
#include "base/refuse.hpp"
#include "base/select.hpp"
#include "host/folders/layouts.hpp"
#include "host/folders/yaml.hpp"
#include "host/process/source_file.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::host {
namespace {

using judge::BuildMode;
using judge::ProblemSpec;
using judge::Source;

int likelihood_of_entry(const Source& source) {
  const std::string stem = lower_case(fs::path(source.name).stem().string());
  if (stem == "main" || stem == "__main__") return 2;
  return contains(source.text, " main(") || contains(source.text, " main (") ||
                 contains(source.text, "__main__")
             ? 1
             : 0;
}

bool is_python_2(const Source& source) {
  return source.text.starts_with("#!") &&
         contains(std::string_view(source.text).substr(0, source.text.find('\n')), "python2");
}

bool has_scripts(const fs::path& program) {
  return fs::is_directory(program) &&
         (fs::exists(program / "build") || fs::exists(program / "run"));
}

const Yaml& either(const Yaml& settings, std::string_view one, std::string_view other) {
  return settings[one].is_empty() ? settings[other] : settings[one];
}

std::vector<judge::File> files_below(const fs::path& folder) {
  std::vector<judge::File> files;
  for (const fs::path& path : files_under(folder))
    files.push_back({path.lexically_relative(folder).string(),
                     platform::InputFile(path.string()).read_all(64 * judge::kMegabyte)});
  return files;
}

class Package {
 public:
  Package(const fs::path& folder, std::string name)
      : folder_(folder), name_(std::move(name)), settings_(read_yaml(folder / "problem.yaml")) {}

  void read(ProblemSpec& spec) const {
    const std::string kind =
        join(settings_["type"].words(), " ") + ' ' + join(settings_["validation"].words(), " ");
    if (contains(kind, "interactive")) refuse_interactive(name_);
    for (const char* other : {"multi-pass", "submit-answer"}) {
      if (contains(kind, other)) refuse(other);
    }
    if (!entries_in(folder_ / "static_validator").empty()) refuse("static_validator/");
    read_limits(spec);
    spec.comparison.ignores_case = true;
    read_group(folder_ / "data", {}, spec);
    read_validators(spec);
    read_checkers(contains(kind, "custom"), spec);
    for (const fs::path& path : entries_in(folder_ / "submissions/accepted")) {
      auto program = program_at(path, BuildMode::contest);
      if (program && add_included(*program).empty())
        spec.references.push_back({std::move(*program), ProblemSpec::Reference::Role::submitted});
    }
    spec.prepare = [*this](Source& solution) {
      if (const std::string feature = add_included(solution); !feature.empty()) refuse(feature);
      const std::string home = fs::weakly_canonical(solution.include_folders.front()).string();
      if (home.starts_with(fs::weakly_canonical(folder_ / "submissions").string()))
        solution.text = with_constants(solution.text);
    };
  }

 private:
  [[noreturn]] void refuse(std::string_view feature) const {
    throw error({"{0} uses a part of the Kattis format that gridmax cannot judge by: {1}",
                 "{0} 문제는 gridmax가 지원하지 않는 Kattis 형식의 기능을 씁니다: {1}"},
                printable(name_), printable(feature));
  }

  [[nodiscard]] std::string with_constants(std::string text) const {
    for (const Yaml& constant : settings_["constants"].children) {
      const Yaml& value = constant.children.empty() ? constant : constant["value"];
      for (const char* suffix : {"", ".value"})
        text = replaced(std::move(text), "{{" + constant.key + suffix + "}}", value.text);
      for (const Yaml& variant : constant.children)
        text =
            replaced(std::move(text), "{{" + constant.key + '.' + variant.key + "}}", variant.text);
    }
    return text;
  }

  // A file, or a folder of files that make one program. Nothing if we have no language for it.
  [[nodiscard]] std::optional<Source> program_at(const fs::path& path, BuildMode mode) const {
    std::vector<Source> sources;
    const std::vector<fs::path> files =
        fs::is_directory(path) ? entries_in(path) : std::vector{path};
    for (const fs::path& file : those(files, is_source))
      sources.push_back(read_program(file, mode));
    std::stable_sort(sources.begin(), sources.end(), [](const auto& one, const auto& other) {
      return likelihood_of_entry(one) > likelihood_of_entry(other);
    });
    if (sources.empty() || is_python_2(sources.front())) return std::nullopt;
    Source program = sources.front();
    program.text = with_constants(program.text);
    if (!fs::is_directory(path)) return program;
    program.companions.clear();
    for (const fs::path& file : files) {
      if (file.string() == program.name || !fs::is_regular_file(file)) continue;
      const std::string text = read_text(file, 16 * judge::kMegabyte);
      std::string filled = with_constants(text);
      if (is_source(file) || filled != text)
        program.companions.push_back({file.filename().string(), std::move(filled)});
    }
    program.name = path.string();
    return program;
  }

  // Returns the name of what keeps it from doing so, if anything does.
  std::string add_included(Source& solution) const {
    const std::string_view own = toolchain_of(solution.language).name;
    fs::path folder = folder_ / "include" / (own == "python" || own == "pypy" ? "python3" : own);
    if (!fs::is_directory(folder)) folder = folder_ / "include/default";
    const bool is_c = judge::is_c_or_cpp(solution.language);
    for (const auto& [name, text] : files_below(folder)) {
      const fs::path path = name;
      // A driver would have to import the solution by its own name, and a data file be beside each
      // run.
      const bool is_driver = !is_c && likelihood_of_entry({.name = name}) == 2;
      const bool is_code =
          is_source(folder / name) || path.extension() == ".h" || path.extension() == ".hpp";
      if (is_driver || !is_code || path.has_parent_path() ||
          path == fs::path(solution.name).filename())
        return (folder / name).lexically_relative(folder_).generic_string();
      solution.companions.push_back({name, with_constants(text)});
    }
    return "";
  }

  void read_settings(const fs::path& file, judge::CaseSettings& into) const {
    if (!fs::is_regular_file(file)) return;
    const Yaml settings = parse_yaml(with_constants(read_text(file, judge::kMegabyte)), file);
    if (settings["grading"].text == "custom") refuse("grading: custom");
    if (!settings["args"].is_empty()) into.arguments = settings["args"].words();
    const Yaml& output = either(settings, "output_validator_flags", "output_validator_args");
    if (!output.is_empty()) {
      into.checker = output["name"].text;
      into.checker_flags = settings_["validator_flags"].words();
      append(into.checker_flags, (output.is_map() ? output["flags"] : output).words());
    }
    const Yaml& input = either(settings, "input_validator_flags", "input_validator_args");
    if (input.is_empty()) return;
    if (!input["name"].is_empty()) {
      into.validator_flags = {{input["name"].text, input["flags"].words()}};
    } else if (input.is_map()) {
      into.validator_flags.clear();
      for (const Yaml& one : input.children) into.validator_flags[one.key] = one.words();
    } else {
      into.validator_flags = {{"", input.words()}};
    }
  }

  // Each group's settings stand for the groups and cases below it, unless they have their own.
  void read_group(const fs::path& folder, judge::CaseSettings settings, ProblemSpec& spec) const {
    const bool is_top = folder == folder_ / "data";
    if (is_top) settings.checker_flags = settings_["validator_flags"].words();
    for (const char* file : {"testdata.yaml", "test_group.yaml"})
      read_settings(folder / file, settings);
    for (const fs::path& path : entries_in(folder)) {
      const bool is_judged = is_top ? path.filename() == "sample" || path.filename() == "secret"
                                    : path.extension() != ".files";
      if (fs::is_directory(path) && is_judged) read_group(path, settings, spec);
      if (path.extension() != ".in") continue;
      const auto beside = [&](const char* extension) {
        return fs::path(path).replace_extension(extension);
      };
      judge::CaseSettings& own =
          spec.cases.emplace_back(stored_case(path, {beside(".ans")})).settings = settings;
      read_settings(beside(".yaml"), own);
      own.files = files_below(beside(".files"));
    }
  }

  // The legacy format has no place for it, so DOMjudge's are read too.
  [[nodiscard]] std::optional<double> stated_time_limit() const {
    constexpr std::size_t kMostBytes = 1 << 16;
    if (const auto time = settings_["limits"]["time_limit"].positive(folder_ / "problem.yaml"))
      return time;
    for (const char* name : {".timelimit", "domjudge-problem.ini"}) {
      if (!fs::is_regular_file(folder_ / name)) continue;
      const std::string text = read_text(folder_ / name, kMostBytes);
      for (const std::string_view line : split(text, '\n')) {
        if (name[0] != '.' && !trimmed(line).starts_with("timelimit")) continue;
        std::string value(trimmed(line.substr(line.find('=') + 1)));
        std::erase_if(value, [](char letter) { return letter == '"' || letter == '\''; });
        return Yaml{"timelimit", value}.positive(folder_ / name);
      }
    }
    return std::nullopt;
  }

  // Where the format leaves a limit to the system, it is the one that the format calls typical.
  void read_limits(ProblemSpec& spec) const {
    const fs::path file = folder_ / "problem.yaml";
    const Yaml& limits = settings_["limits"];
    const std::optional<double> stated = stated_time_limit();
    const Seconds time(stated.value_or(2));
    spec.terms.allowance = {
        time, time, std::max(static_cast<int>(limits["memory"].positive(file).value_or(2048)), 1)};
    spec.terms.output_bytes =
        std::llround(limits["output"].positive(file).value_or(0) * judge::kMegabyte);
    spec.terms.least_output_megabytes = 8;
    if (stated) return;
    const std::string& version = settings_["problem_format_version"].text;
    const double factor =
        version.empty() || version.starts_with("legacy")
            ? limits["time_multiplier"].positive(file).value_or(5)
            : limits["time_multipliers"]["ac_to_time_limit"].positive(file).value_or(2);
    const Seconds step(limits["time_resolution"].positive(file).value_or(1));
    spec.time_limit_from = [=](Seconds slowest) {
      return step * std::max(std::ceil(factor * slowest / step), 1.0);
    };
  }

  void read_validators(ProblemSpec& spec) const {
    for (const char* name : {"input_validators", "input_format_validators"}) {
      for (const fs::path& path : entries_in(folder_ / name)) {
        if (auto program = has_scripts(path) ? std::nullopt : program_at(path, BuildMode::tool)) {
          spec.validators.push_back({std::move(*program), false});
        } else if (!contains(" .h .hpp .md .txt ", ' ' + path.extension().string() + ' ')) {
          spec.lacks_a_validator = true;
          spec.warnings.push_back(worded(
              has_scripts(path)
                  ? Phrase{"{0} is passed over, since gridmax does not run build and run scripts",
                           "{0}: build, run 스크립트는 지원하지 않아서 건너뜁니다"}
                  : Phrase{"{0} is passed over, since gridmax has no language for it",
                           "{0}: 지원하지 않는 언어라서 건너뜁니다"},
              printable(path.string())));
        }
      }
    }
  }

  void read_checkers(bool is_custom, ProblemSpec& spec) const {
    const fs::path lone = folder_ / "output_validator";
    std::vector<fs::path> places = entries_in(lone);
    if (has_scripts(lone) || any(places, is_source)) places = {lone};
    if (places.empty() && is_custom) places = entries_in(folder_ / "output_validators");
    std::string unusable;
    for (const fs::path& path : places) {
      const std::string name = path.lexically_relative(folder_).generic_string();
      if (has_scripts(path)) refuse(name + ": build, run");
      if (auto program = program_at(path, BuildMode::tool)) {
        spec.checkers.push_back(std::move(*program));
      } else if (!contains(" .h .hpp .md .txt ", ' ' + path.extension().string() + ' ')) {
        unusable = name;
      }
    }
    spec.checker_style = ProblemSpec::CheckerStyle::kattis;
    if (!spec.checkers.empty() && !unusable.empty()) refuse(unusable);
    spec.needs_checker = spec.checkers.empty() && (is_custom || !places.empty());
  }

  fs::path folder_;
  std::string name_;
  Yaml settings_;
};

}  // namespace

void read_kattis(const fs::path& folder, ProblemSpec& spec) {
  Package(folder, spec.name).read(spec);
}

}  // namespace gridmax::host
