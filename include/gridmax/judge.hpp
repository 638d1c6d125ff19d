#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/catalog.hpp"

/// Judges a solution. This is no sandbox: the solution runs with the caller's rights.
namespace gridmax::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  no_submission,  ///< Of a student in a class. `test` never gives it.
};

/// The verdict as it is spelled above.
std::string_view name(Verdict verdict);

enum class SourceLanguage { c, cpp, java, python, pypy, javascript, csharp, kotlin, go, rust };

/// A source file, or else a command.
struct Submission {
  std::filesystem::path source{};
  std::optional<SourceLanguage> language{};  ///< By default, the extension says.
  std::vector<std::string> command{};
  std::string standard{};  ///< Such as "c++17". By default the usual ones are tried in turn.
};

struct Step {
  std::string_view activity;  ///< Such as "testing" or "shrinking".
  int done = 0;
  int total = 0;  ///< 0 if it is not known.
};

/// A board to test on, in any form that `solve` reads.
struct GivenCase {
  std::string name;
  std::string input;
};

/// Finds the small edits of a source. parser.hpp has one.
class Parser;

/// A source's text, and what to call it.
struct Version {
  std::string name;
  std::string text;
};

/// How closely the study follows the solution's runs. Each does what those before it do.
enum class Tracing {
  none,
  coverage,   ///< It watches for traps, and counts the lines that run.
  key_steps,  ///< It finds the steps that made the wrong value, unless it has a fix.
  whole,
};

/// The input that a solution failed on last time.
struct LastFailure {
  std::string input;
  bool was_disagreement = false;
};

struct Finding;
struct Report;

struct Options {
  std::uint64_t seed = 1;
  std::optional<Seconds> time_limit{};  ///< In place of the contest's.
  std::optional<int> megabytes{};
  double time_scale = 1;
  std::optional<int> max_size{};  ///< Boards with a longer side are left out.
  bool keep_going = false;        ///< Run every case, even after a failure.
  std::vector<GivenCase> data{};  ///< If there are any, they replace the generated cases.
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(const Step&)> progress{};  ///< Called by the thread that called `test`.
  Language language = Language::english;        ///< Of the report's sentences.
  Settings settings{};                          ///< A variant's rules.
  Seconds study{};                              ///< The most time for checks, suspects and a fix.
  const Parser* parser = nullptr;               ///< Without one there is no fix, and no profile.
  /// Hears the verdict and the counterexample, before they are explained.
  std::function<void(const Report&)> on_verdict{};
  std::function<void(const Finding&)> on_finding{};  ///< Hears each, as soon as it is known.
  std::filesystem::path cache{};  ///< A folder to keep built programs in. Empty for none.
  /// Another version that passes. The fix is then the least of their difference that is accepted.
  std::optional<Version> compare{};
  Tracing tracing = Tracing::key_steps;  ///< It needs a parser.
  /// It is tried first, if the problem allows it; and if it still fails, it is not shrunk.
  std::optional<LastFailure> last_failure{};
};

struct Counterexample {
  std::string input;
  std::string expected;
  std::string actual;    ///< What the solution printed; of much, both ends.
  std::string origin;    ///< The case that it came from: a sample, a file or a `gen` command.
  bool shrunk = false;   ///< Whether it differs from that case.
  std::string ending{};  ///< The signal, exception or limit that ended the run, if any did.
  std::string errors{};  ///< The end of standard error.
  /// `origin` and `ending` are for scripts, and always English. These are in the report's language.
  std::string origin_text{};
  std::string ending_text{};
  std::optional<Scene> best_play{};
  bool validated = true;     ///< Whether a validator has accepted the input.
  std::string original{};    ///< The input before shrinking.
  bool has_expected = true;  ///< False for a crash or a time-out where no reference works.
  std::string
      call{};  ///< Of a function, such as `solution([1,2], 3)`. What it printed is in `errors`.
  bool is_grown = false;  ///< From a case that is larger than the problem's own.
};

/// The solution and the reference differ on an input that the problem may not allow.
struct Disagreement {
  Counterexample example;
  Verdict verdict;                     ///< That it would get, if the input is allowed.
  std::vector<std::string> unchecked;  ///< Each limit that was not understood.
};

struct Diagnosis {
  std::string id;
  std::string text;
};

/// Something that was seen of the solution.
struct Finding {
  std::string id;
  std::string text;
  std::optional<int> line{};
  bool is_pattern = false;  ///< It only describes the failures, and is of less use than a cause.
  bool is_trap = false;
};

enum class CheckResult { kept, broken, unknown };

/// The result as it is spelled above.
std::string_view name(CheckResult result);

struct Example {
  std::string input;
  std::string expected;
  std::string actual;
};

/// One of a puzzle's rules, measured by itself.
struct Check {
  std::string id;
  CheckResult result = CheckResult::unknown;
  std::string text;                  ///< Lines after the first are a drawing.
  std::optional<Example> example{};  ///< If it is broken.
};

struct Suspect {
  int line = 0;
  std::string text;            ///< The evidence.
  std::string source;          ///< What is on that line.
  bool is_a_key_step = false;  ///< Its only evidence is one of the report's `key_steps`.
};

/// `before` is whole lines, from `line` on, without the last one's end.
struct LineEdit {
  int line = 0;
  std::string before;
  std::string after;
};

/// A mended program that was accepted on every case, and on fresh ones.
struct Fix {
  std::vector<LineEdit> edits;
  std::string source;
};

/// When a solution fails, as far as fresh inputs for and against it have shown.
struct FailureCondition {
  struct Count {
    int failed = 0;
    int of = 0;
  };

  std::string id;
  std::string text;
  Count when;
  Count otherwise;
  std::string failing;  ///< An input that meets it, and fails.
  std::string passing;  ///< One that does not, and passes.
  std::optional<int> line{};
};

/// An allowed input near the counterexample, which the solution gets right.
struct Neighbour {
  std::string input;
  std::string expected;
  std::string text;
};

/// A variable or an element, and its value as its language would print it.
struct Binding {
  std::string name;
  std::string value;
  bool is_local = false;
};

/// A statement that ran.
struct TraceStep {
  int line = 0;
  std::string function{};
  int depth = 0;  ///< The calls that are under way.
  std::vector<Binding> changes{};
  std::string output{};
  bool starts_call = false;
  int outer_depth = -1;  ///< In a nested function, that of the call whose variables it shares.
};

/// The solution's own run on the counterexample.
struct Trace {
  std::vector<TraceStep> steps{};
  bool is_cut = false;  ///< The middle is left out.
};

/// One of the few steps that made the first wrong value, or led to the crash.
struct KeyStep {
  TraceStep step;
  std::vector<Binding> reads{};
};

/// How much a verdict rests on.
struct Tested {
  int distinct = 0;   ///< The different inputs among the cases.
  int set_aside = 0;  ///< Cases that a fault of the problem kept from being judged.
  std::int64_t largest_tokens = 0;
  bool at_the_limits = false;  ///< Whether a case had the largest size that is known to be allowed.
};

struct Report {
  Verdict verdict = Verdict::accepted;
  int cases = 0;  ///< That were run, not counting those made to study a failure.
  int passed = 0;
  double max_seconds = 0;
  int max_megabytes = 0;
  Seconds time_limit{};
  int megabyte_limit = 0;
  std::optional<Counterexample> counterexample{};
  std::vector<Diagnosis> diagnosis{};
  std::vector<std::string> observations{};  ///< The texts of `findings`.
  std::string compiler_messages{};
  Language language = Language::english;
  std::vector<Finding> findings{};
  std::vector<Check> checks{};
  std::vector<Suspect> suspects{};  ///< The likeliest first.
  std::optional<Fix> fix{};
  Tested tested{};
  std::vector<std::string> warnings{};  ///< Of faults in the problem, the machine or gridmax.
  bool was_cancelled = false;           ///< After the verdict, so that the rest may be missing.
  std::string source{};                 ///< The text that was judged.
  std::string source_name{};            ///< As its compiler and its crashes call it.
  std::vector<FailureCondition> conditions{};  ///< At most two, the more telling first.
  std::optional<Neighbour> neighbour{};
  std::vector<KeyStep> key_steps{};
  std::optional<Trace> trace{};  ///< With `Tracing::whole`.
  std::optional<Disagreement>
      disagreement{};  ///< The verdict is then `accepted`, and the study is of this.
  std::vector<std::string> references{};  ///< Those in use that were found beside a statement.
};

using Cancelled = gridmax::Cancelled;

/// Throws Cancelled; InputError for a bad option or case; std::invalid_argument if the puzzle is
/// not a contest problem; and Error for a missing file or compiler, or a fault of the machine.
Report test(const Puzzle& puzzle, const Submission& submission, const Options& options = {});

/// One line, with no line end.
std::string to_json(const Report& report, std::string_view puzzle,
                    std::optional<std::string_view> file = {});

}  // namespace gridmax::judge
