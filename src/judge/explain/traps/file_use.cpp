#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"

namespace gridmax::judge {
namespace {

// The first quoted text after a word that opens a file, if the line has both.
std::string_view file_opened_by(std::string_view line) {
  for (const std::string_view word :
       {"open(", "open (", "stream", "Stream(", "Reader(", "Writer(", "File(", "FileSync("}) {
    const std::size_t quote = line.find_first_of("\"'", line.find(word));
    if (quote == std::string_view::npos) continue;
    const std::string_view name =
        line.substr(quote + 1, line.find(line[quote], quote + 1) - quote - 1);
    if (contains(name, ".") && any(name, is_letter) && !contains(name, "dev/")) return name;
  }
  return {};
}

bool is_plain(std::string_view name) {
  return !contains(name, "..") && name.find_first_of(":\\") == std::string_view::npos &&
         !name.starts_with('/');
}

struct Behaviour {
  Verdict verdict;
  std::string output;
  std::string errors{};  ///< Or what it writes to a file that is watched.

  [[nodiscard]] bool shows_as(const Behaviour& other) const {
    return verdict == other.verdict && output == other.output;
  }
  friend bool operator==(const Behaviour&, const Behaviour&) = default;
};

// What is at hand in a run. A file that is named here holds the input.
struct Setting {
  bool has_standard_input = true;
  std::string given{};
  std::string watched{};
};

Behaviour behaviour_in(const Evidence& evidence, const Setting& setting) {
  const SharedCase& on = evidence.failure.trial.on;
  Run run = on->run(evidence.runner.bounds(*on));
  if (!setting.has_standard_input) run.input = {};
  run.report_file = setting.watched;
  run.files.clear();
  if (!setting.given.empty()) run.files.push_back({setting.given, on->input});
  const Trial trial = evidence.runner.run(on, run);
  return {trial.verdict, trial.outcome.output, trial.outcome.errors};
}

// Where the file is missing, C++ reads nothing, and goes on with whatever its variables held.
// Once the file is there, it settles down, and needs no standard input.
bool is_settled_by(const Evidence& evidence, const std::string& name) {
  constexpr int kTries = 5;  // rubbish may give any answer, the right one too
  const Trial& failure = evidence.failure.trial;
  if (!failure.is_faulty() || !is_plain(name)) return false;
  const Behaviour failed{failure.verdict, failure.outcome.output};
  const Behaviour settled = behaviour_in(evidence, {.given = name});
  if (settled.shows_as(failed) || settled.output.empty() ||
      !behaviour_in(evidence, {.has_standard_input = false, .given = name}).shows_as(settled))
    return false;
  // One that opens the file only if it is there fails as before, and only given its input.
  for (int tries = 0; tries < kTries; ++tries) {
    const Behaviour again = behaviour_in(evidence, {});
    if (again.shows_as(settled)) continue;
    if (!again.shows_as(failed) ||
        behaviour_in(evidence, {.has_standard_input = false}).shows_as(failed))
      return true;
  }
  return false;
}

// It is seen to use the file if it writes there, or if it does otherwise once the input is there.
// That may show only in `written`, the file to which it sends its output.
bool is_seen_to_use(const Evidence& evidence, const std::string& name, std::string& written) {
  const Crash& crash = evidence.failure.trial.outcome.crash;
  if (!is_plain(name))
    return kind_of(crash) == CrashKind::opens_file &&
           contains(crash.cause, name.substr(name.find_last_of("/\\") + 1));
  if (behaviour_in(evidence, {.watched = name}) != behaviour_in(evidence, {})) {
    written = name;
    return true;
  }
  // One that opens the file only if it is there reads standard input, as it should.
  const Behaviour usual = behaviour_in(evidence, {.watched = written});
  return behaviour_in(evidence, {.has_standard_input = false, .watched = written}) == usual &&
         behaviour_in(evidence, {.given = name, .watched = written}) != usual;
}

}  // namespace

Explanation file_use(const Evidence& evidence) {
  constexpr std::size_t kMostFiles = 4;
  const Trial& failure = evidence.failure.trial;
  if (failure.is_right()) return {};
  std::vector<std::pair<int, std::string>> files;
  for (int number = 0; const std::string_view line : split(evidence.runner.source.text, '\n')) {
    const std::string_view code = trimmed(line);
    const std::string_view name =
        code.starts_with("//") || code.starts_with('#') ? "" : file_opened_by(code);
    if (++number; !name.empty() && files.size() < kMostFiles) files.emplace_back(number, name);
  }
  // With the wrong input, a solution may pass by chance, but only by printing what it always does.
  const auto prints_the_same = [&](const Trial& one) {
    return one.outcome.output == failure.outcome.output;
  };
  if (files.empty()) return {};
  const bool never_varies =
      !has(evidence.so_far.findings, Fact::unsteady) && all(evidence.all_trials(), prints_the_same);
  Observations traps;
  std::string written;
  // The output's file is usually opened last.
  for (auto file = files.rbegin(); file != files.rend(); ++file) {
    if (never_varies ? is_seen_to_use(evidence, file->second, written)
                     : is_settled_by(evidence, file->second))
      traps.insert(traps.begin(), {Fact::uses_files, {file->second}, file->first});
  }
  return {.findings = traps, .suspects = traps};
}

}  // namespace gridmax::judge
