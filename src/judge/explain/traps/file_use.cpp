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

// What it does with these files at hand. What it writes to `watched` is taken for its errors.
auto behaviour_with(const Runner& runner, const Trial& failure, const std::string& watched,
                    std::vector<File> files, bool has_input = true) {
  Run run = failure.on->run(runner.bounds(*failure.on));
  if (!has_input) run.input = {};
  run.report_file = watched;
  run.files = std::move(files);
  const Trial trial = runner.run(failure.on, run);
  return std::tuple(trial.verdict, trial.outcome.output, trial.outcome.errors);
}

// Where the file is missing, C++ reads nothing, and goes on with whatever its variables held.
// Once the file is there, it settles down, and needs no standard input.
bool is_settled_by(const Runner& runner, const Trial& failure, const std::string& name) {
  constexpr int kTries = 5;  // rubbish may give any answer, the right one too
  if (!failure.is_faulty() || !is_plain(name)) return false;
  const auto seen = [&](std::vector<File> files, bool has_input) {
    const auto [verdict, output, errors] =
        behaviour_with(runner, failure, "", std::move(files), has_input);
    return std::pair(verdict, output);
  };
  const std::pair failed(failure.verdict, failure.outcome.output);
  const std::vector<File> files{{name, failure.on->input}};
  const auto settled = seen(files, true);
  if (settled == failed || settled.second.empty() || seen(files, false) != settled) return false;
  // One that opens the file only if it is there fails as before, and only given its input.
  for (int tries = 0; tries < kTries; ++tries) {
    const auto again = seen({}, true);
    if (again != settled && (again != failed || seen({}, false) == failed)) return true;
  }
  return false;
}

// It is seen to use the file if it writes there, or if it does otherwise once the input is there.
// That may show only in `written`, the file to which it sends its output.
bool is_seen_to_use(const Runner& runner, const Trial& failure, const std::string& name,
                    std::string& written) {
  const Crash& crash = failure.outcome.crash;
  if (!is_plain(name))
    return kind_of(crash) == CrashKind::opens_file &&
           contains(crash.cause, name.substr(name.find_last_of("/\\") + 1));
  const auto seen = [&](const std::string& watched, std::vector<File> files,
                        bool has_input = true) {
    return behaviour_with(runner, failure, watched, std::move(files), has_input);
  };
  if (seen(name, {}) != seen("", {})) {
    written = name;
    return true;
  }
  // One that opens the file only if it is there reads standard input, as it should.
  const auto usual = seen(written, {});
  return seen(written, {}, false) == usual && seen(written, {{name, failure.on->input}}) != usual;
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
  const bool is_steady =
      !has(evidence.so_far.findings, Fact::unsteady) && all(evidence.all_trials(), prints_the_same);
  Observations traps;
  std::string written;
  // The output's file is usually opened last.
  for (auto file = files.rbegin(); file != files.rend(); ++file) {
    if (is_steady ? is_seen_to_use(evidence.runner, failure, file->second, written)
                  : is_settled_by(evidence.runner, failure, file->second))
      traps.insert(traps.begin(), {Fact::uses_files, {file->second}, file->first});
  }
  return {.findings = traps, .suspects = traps};
}

}  // namespace gridmax::judge
