#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/judge.hpp"
#include "judge/run/crash.hpp"

// All that the judge asks of a machine: to build programs, and to run them.
namespace gridmax::judge {

inline constexpr std::int64_t kMegabyte = 1 << 20;
inline constexpr int kFileMegabytes = 64;  ///< Of each file that a program writes.

struct File {
  std::string name;
  std::string text;
};

inline bool is_python(std::optional<SourceLanguage> language) {
  return language == SourceLanguage::python || language == SourceLanguage::pypy;
}

inline bool is_c_or_cpp(std::optional<SourceLanguage> language) {
  return language == SourceLanguage::c || language == SourceLanguage::cpp;
}

/// Whether an edit of its source runs with no build.
inline bool is_script(std::optional<SourceLanguage> language) {
  return is_python(language) || language == SourceLanguage::javascript;
}

enum class BuildMode {
  contest,     ///< As a contest's judge builds it.
  mutant,      ///< The same, for a program of our making, whose failure needs no explaining.
  sanitized,   ///< With run-time checks that name the line of a fault.
  quick,       ///< Soon and forgivingly, for a harness. An executor may speak its protocol for it.
  tool,        ///< Soon, but to run well enough: a generator, a validator or a checker.
  trapping,    ///< The same, for C or C++ whose signed arithmetic goes through GCC's checked calls.
  recovering,  ///< For C or C++ that is to go on past each fault that AddressSanitizer sees.
};

inline bool has_sanitizer(BuildMode mode) {
  return mode == BuildMode::sanitized || mode == BuildMode::recovering;
}

/// Whether it is for programs of our making, which may do what their author never meant.
inline bool is_ours(BuildMode mode) {
  return mode == BuildMode::mutant || mode == BuildMode::quick;
}

/// Whether it is for programs that no judge would build, and that a study may ask for twice.
inline bool is_for_study(BuildMode mode) { return is_ours(mode) || mode == BuildMode::sanitized; }

/// Makes a whole program of a source that has only a function. Its lines keep their numbers.
struct Driver {
  std::string function;
  std::function<std::string(std::string_view text)> around;
  std::vector<std::size_t> order;  ///< For each parameter, the line of a case that has its value.
  bool has_function = true;        ///< Whether one was found in the source.
  bool needs_lengths = false;      ///< Of the right answer's arrays, in a file of the case's.
};

/// A program's text, or else a command.
struct Source {
  std::string name{};  ///< As messages should call it.
  std::string text{};
  SourceLanguage language{};
  std::string standard{};  ///< Empty to try the usual ones in turn.
  std::vector<std::string> include_folders{};
  std::vector<File> companions{};  ///< Further files of the same program.
  BuildMode mode = BuildMode::contest;
  std::vector<std::string> command{};
  Seconds most_wait = Seconds::max();  ///< By the clock. Past it, the build fails.
  std::optional<Driver> driver{};
  bool is_harmless = false;  ///< It is known to have no way to change anything outside its folder.
  bool is_problems_own = false;  ///< So it may be built where a judge would refuse it.
  bool was_ours = false;         ///< In a mode that it had before it was `rebuilt`.

  [[nodiscard]] std::string whole_text() const { return driver ? driver->around(text) : text; }
};

struct Program {
  bool built = true;
  std::string messages{};                    ///< The compiler's.
  std::optional<SourceLanguage> language{};  ///< That it was built as. None for a command.
  std::string standard{};
  int handle = 0;  ///< The executor's own.
};

/// `source`, to be built in this mode, as the language and standard that `program` was.
inline Source rebuilt(Source source, const Program& program, BuildMode mode) {
  source.language = program.language.value();
  source.standard = program.standard;
  source.was_ours = source.was_ours || is_ours(source.mode);
  source.mode = mode;
  return source;
}

/// Past any of these, a run is ended.
struct Bounds {
  Seconds time{};  ///< Of CPU. A program may sleep for a second more.
  int megabytes = 0;
  std::int64_t output_bytes = 0;
  Seconds wait = Seconds::max();  ///< By the clock, and so never for a run that gives a verdict.
};

/// Whether an executor may keep a run's outcome for later tests, and give it in place of a run.
enum class Recall {
  never,
  allowed,
  checked,  ///< It is run, and what was kept of the program goes if that proves it wrong.
};

struct Run {
  std::string_view input;
  Bounds bounds;
  std::vector<std::string> arguments{};
  std::vector<File> files{};                   ///< To put in its working folder.
  bool alone = false;                          ///< With no other run beside it, for a fair time.
  const std::atomic<bool>* abandon = nullptr;  ///< Set once its outcome is not wanted.
  std::string report_file{};                   ///< In its working folder.
  int jvm_stack_megabytes = 512;
  int jvm_young_megabytes = 0;  ///< Then its garbage is charged too. 0 for a small one.
  Recall recall = Recall::never;
};

enum class Ending { exited, signalled, out_of_time, out_of_memory, too_much_output, abandoned };

struct Outcome {
  Ending ending = Ending::exited;
  int status = 0;        ///< If it exited.
  std::string signal{};  ///< Such as "SIGSEGV".
  std::string output{};
  std::string errors{};  ///< The start and the end of standard error.
  std::string report{};  ///< What it wrote to the run's `report_file`.
  Crash crash{};
  Seconds cpu_time{};
  Seconds idle_time{};  ///< Asleep or blocked. Waiting for a core counts as neither.
  int megabytes = 0;    ///< That it is charged for.
  bool is_recalled = false;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && status == 0; }
};

/// Members throw Error for a fault of the machine, and Cancelled. They are safe across the threads
/// of `for_each`.
class Executor {
 public:
  virtual ~Executor() = default;

  virtual Program build(const Source& source) = 0;
  /// `program` must be built.
  virtual Outcome run(const Program& program, const Run& run) = 0;

  /// Throws if no more work is wanted. Long work that runs nothing calls it now and then.
  virtual void check_in() {}

  /// How many times as long as on a judge's machine a program may take here.
  [[nodiscard]] virtual int slowness() const { return 1; }
  /// Whether, for all that, this one runs much as it does there.
  [[nodiscard]] virtual bool is_near_speed(const Program& /*program*/) const { return false; }
  /// Whether a program that is built as `mutant` or `quick` can change nothing outside its folder.
  [[nodiscard]] virtual bool confines() const { return false; }
  /// Whether a `sanitized` build is likely to succeed, and so is worth starting early.
  [[nodiscard]] virtual bool has_sanitizers() const { return false; }
  /// How many programs it can run at once.
  [[nodiscard]] virtual int width() const { return 1; }
  /// Calls `work` for each index below `count`, starting them in order, `width()` at a time.
  virtual void for_each(std::size_t count, const std::function<void(std::size_t)>& work) {
    for (std::size_t index = 0; index < count; ++index) work(index);
  }
  /// Starts work that only saves time, if there is a core to spare. It must throw nothing. Dropping
  /// the result waits for it.
  [[nodiscard]] virtual std::shared_ptr<void> start_beside(const std::function<void()>& /*work*/) {
    return nullptr;
  }
};

}  // namespace gridmax::judge
