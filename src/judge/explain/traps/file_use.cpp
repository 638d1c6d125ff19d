#include <array>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"

namespace gridmax::judge {
namespace {

struct NamedFile {
  int line = 0;
  std::string name{};  ///< As the source spells it.
  std::string quoted{};
  bool is_whole_path = false;  ///< Nothing is joined to it.
  std::string at_hand{};       ///< What a run can have in its folder for it, if anything.
};

constexpr auto kOpeners = std::to_array<std::string_view>(
    {"open(", "open (", "stream", "Stream(", "Reader(", "Writer(", "File(", "FileSync("});

// Whether what is quoted between these is all of the first argument of a call that opens a file.
bool is_whole_path_between(std::string_view before, std::string_view after) {
  if (before.ends_with("(r")) before.remove_suffix(1);  // Python's raw string
  const bool opens = any(kOpeners, [&](std::string_view word) { return before.ends_with(word); }) ||
                     (contains(before, "fstream") && before.ends_with('('));
  return opens && after.find_first_of(",)") == 0;
}

// The first quoted text after a word that opens a file, if the line has both.
std::optional<NamedFile> file_opened_by(std::string_view line) {
  for (const std::string_view word : kOpeners) {
    const std::size_t open = line.find_first_of("\"'", line.find(word));
    const std::size_t close = open < line.size() ? line.find(line[open], open + 1) : open;
    if (close == std::string_view::npos) continue;
    const std::string_view name = line.substr(open + 1, close - open - 1);
    const bool is_whole_path =
        is_whole_path_between(trimmed(line.substr(0, open)), trimmed(line.substr(close + 1)));
    if ((is_whole_path || contains(name, ".")) && any(name, is_letter) &&
        !contains(name, "dev/std") && !name.starts_with("/dev/"))
      return NamedFile{0, std::string(name), std::string(line.substr(open, close + 1 - open)),
                       is_whole_path};
  }
  return std::nullopt;
}

std::vector<NamedFile> files_opened_by(std::string_view source) {
  constexpr std::size_t kMostFiles = 4;
  std::vector<NamedFile> files;
  for (int number = 0; const std::string_view line : split(source, '\n')) {
    ++number;
    const std::string_view code = trimmed(line);
    auto file =
        code.starts_with("//") || code.starts_with('#') ? std::nullopt : file_opened_by(code);
    if (!file || files.size() == kMostFiles) continue;
    file->line = number;
    files.push_back(std::move(*file));
  }
  return files;
}

// One with no dot could be the name of the program itself.
bool is_plain(std::string_view name) {
  return contains(name, ".") && !contains(name, "..") &&
         name.find_first_of(":\\") == std::string_view::npos && !name.starts_with('/');
}

bool crashed_for_want_of(const Crash& crash, const std::string& name) {
  return kind_of(crash) == CrashKind::opens_file &&
         contains(crash.cause, name.substr(name.find_last_of("/\\") + 1));
}

// Nothing may be put at a path outside the run's folder, so the text gets names in it.
std::string with_files_at_hand(std::string text, std::vector<NamedFile>& files) {
  for (NamedFile& file : files) {
    if (is_plain(file.name)) {
      file.at_hand = file.name;
    } else if (file.is_whole_path) {
      const auto first = std::find_if(files.begin(), files.end(),
                                      [&](auto& one) { return one.quoted == file.quoted; });
      file.at_hand = formatted("gridmax-stand-in-{}.txt", first->line);
      text = replaced(text, file.quoted, formatted("{0}{1}{0}", file.quoted[0], file.at_hand));
    }
  }
  return text;
}

// A file that is put at hand may lead it where it never went, so it must be unable to do harm.
Program harmless_build(const Evidence& evidence, std::string text) {
  const Runner& runner = evidence.runner;
  if (runner.source.is_harmless && text == runner.source.text) return runner.program;
  Source copy = rebuilt(runner.source, runner.program, BuildMode::mutant);
  copy.text = std::move(text);
  const Parser* parser = evidence.options.parser;
  const bool is_safe = runner.executor.confines() ||
                       (parser != nullptr && parser->is_harmless(copy.text, copy.language));
  return is_safe ? runner.executor.build(copy) : Program{.built = false};
}

struct Behaviour {
  Verdict verdict;
  std::string output;
  std::string written{};  ///< To a file that is watched.

  [[nodiscard]] bool shows_as(const Behaviour& other) const {
    return verdict == other.verdict && output == other.output;
  }
  friend bool operator==(const Behaviour&, const Behaviour&) = default;
};

// What is at hand in a run. A file that is given holds the input, or nothing.
struct Setting {
  bool has_standard_input = true;
  std::string given{};
  bool is_given_empty = false;
  std::string watched{};
};

// Runs the failing case again, with and without files and standard input.
class FileTrials {
 public:
  FileTrials(Runner runner, const Trial& failure) : runner_(std::move(runner)), failure_(failure) {}

  // Where the file is missing, C++ reads nothing, and goes on with whatever its variables held.
  // Once the file is there, it settles down, and needs no standard input.
  [[nodiscard]] bool is_settled_by(const std::string& name) const {
    constexpr int kTries = 5;  // rubbish may give any answer, the right one too
    if (!failure_.is_faulty()) return false;
    const Behaviour failed{failure_.verdict, failure_.outcome.output};
    const Behaviour settled = behaviour_in({.given = name});
    if (settled.shows_as(failed) || settled.output.empty() ||
        !behaviour_in({.has_standard_input = false, .given = name}).shows_as(settled))
      return false;
    // One that opens the file only if it is there fails as before, and only given its input.
    for (int tries = 0; tries < kTries; ++tries) {
      const Behaviour again = behaviour_in({});
      if (again.shows_as(settled)) continue;
      if (!again.shows_as(failed) || behaviour_in({.has_standard_input = false}).shows_as(failed))
        return true;
    }
    return false;
  }

  // It is seen to use the file if it writes there, or if it does otherwise once the input is there.
  // That may show only in a file that it has been seen to send its output to.
  bool is_seen_to_use(const std::string& name) {
    const Behaviour watched = behaviour_in({.watched = name});
    if (!watched.written.empty()) {
      written_ = name;
      return true;
    }
    // One that opens the file only if it is there reads standard input, as it should.
    const Behaviour usual = written_.empty() ? watched : behaviour_in({.watched = written_});
    if (behaviour_in({.has_standard_input = false, .watched = written_}) != usual) return false;
    // One whose answer is a constant passes that test too, but nothing in the file matters to it.
    const Behaviour given = behaviour_in({.given = name, .watched = written_});
    const bool does_better =
        given.verdict != usual.verdict &&
        (given.verdict == Verdict::accepted || given.verdict == Verdict::wrong_answer);
    return does_better ||
           (given != usual &&
            given != behaviour_in({.given = name, .is_given_empty = true, .watched = written_}));
  }

 private:
  [[nodiscard]] Behaviour behaviour_in(const Setting& setting) const {
    const SharedCase& on = failure_.on;
    Run run = on->run(runner_.bounds(*on));
    if (!setting.has_standard_input) run.input = {};
    run.report_file = setting.watched;
    run.files.clear();
    if (!setting.given.empty())
      run.files.push_back({setting.given, setting.is_given_empty ? "" : on->input});
    const Trial trial = runner_.run(on, run);
    return {trial.verdict, trial.outcome.output, trial.outcome.report};
  }

  Runner runner_;
  const Trial& failure_;
  std::string written_;
};

}  // namespace

Explanation file_use(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  if (failure.is_right()) return {};
  std::vector<NamedFile> files = files_opened_by(evidence.runner.source.text);
  if (files.empty()) return {};
  // With the wrong input, a solution may pass by chance, but only by printing what it always does.
  const auto prints_the_same = [&](const Trial& one) {
    return one.outcome.output == failure.outcome.output;
  };
  const bool never_varies =
      !has(evidence.so_far.findings, Fact::unsteady) && all(evidence.all_trials(), prints_the_same);
  const auto crashed_without = [&](const NamedFile& file) {
    return never_varies && crashed_for_want_of(failure.outcome.crash, file.name);
  };
  std::string text = with_files_at_hand(evidence.runner.source.text, files);
  const Program program = all(files, crashed_without) ? Program{.built = false}
                                                      : harmless_build(evidence, std::move(text));
  FileTrials trials(evidence.runner.with(program), failure);
  const auto is_used = [&](const NamedFile& file) {
    if (crashed_without(file)) return true;
    if (file.at_hand.empty() || !program.built) return false;
    return never_varies ? trials.is_seen_to_use(file.at_hand) : trials.is_settled_by(file.at_hand);
  };
  Observations traps;
  // The output's file is usually opened last.
  for (auto file = files.rbegin(); file != files.rend(); ++file) {
    if (is_used(*file)) traps.insert(traps.begin(), {Fact::uses_files, {file->name}, file->line});
  }
  return {.findings = traps, .suspects = traps};
}

}  // namespace gridmax::judge
