#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run/executor.hpp"

namespace gridmax::judge {

/// What a run took, or may take. Steps are the sites that it passed.
struct Cost {
  Seconds time{};
  std::int64_t steps = 0;
};

/// Runs that work for longer, their start aside, cannot be made by the hundred.
inline constexpr Seconds kHeavyRun{0.06};

struct Job {
  /// An interpreter's source. For a compiled program, the site and number of each edit to make.
  std::string_view variant;
  std::string_view input;
  Cost budget;                   ///< With 0 steps, there is no end to them.
  std::size_t answer_bytes = 0;  ///< It may print twice as much, and some more.
};

struct Reply {
  enum class Ending { finished, crashed, over_budget };

  Ending ending = Ending::over_budget;
  Cost cost{};
  std::string output{};
  Crash crash{};  ///< Only Java's harness tells of one: an exception, where no edit is switched on.
};

/// Runs a program, or variants of it, many times for one start of a compiler, JVM or interpreter.
/// It is an ordinary program to the executor, but that Java's stays up and takes its requests as
/// files: see host/process/resident.hpp.
///
/// The programs in embedded/ read a line for each job, and print one for each that ends:
///   MICROSECONDS STEPS MOST_OUTPUT xVARIANT xINPUT      in hexadecimal after the x; "-" repeats
///   @gridmax ENDING MICROSECONDS STEPS xOUTPUT [xERRORS]
class Harness {
 public:
  /// Whether there is one for this program.
  static bool suits(const Program& program);
  /// Whether there is, and it is quicker than real runs: of an interpreter, or a JVM.
  static bool saves_starts(const Program& program) {
    return suits(program) && !is_c_or_cpp(program.language);
  }

  /// Whether it outlives a batch of jobs, so that a batch of one is worth its while too.
  static bool stays_up(const Program& program) { return program.language == SourceLanguage::java; }

  /// If the language is compiled, `source` is what it runs. It is built as `like` was.
  Harness(Executor& executor, const Program& like, Source source, int megabytes);

  [[nodiscard]] bool is_built() const { return program_.built; }
  /// The lines of the source that stopped it from being built.
  [[nodiscard]] std::vector<int> error_lines() const;
  /// Whether variants are sources.
  [[nodiscard]] bool interprets() const { return interprets_; }
  /// Whether the solution runs just as it does for a verdict, but for how it is started.
  [[nodiscard]] bool is_faithful() const { return is_faithful_; }

  /// One for each job. If it is not built, all are over budget.
  [[nodiscard]] std::vector<Reply> run(std::span<const Job> jobs) const;
  /// For jobs that must be run again for real if they go over budget. Once that has happened too
  /// often, it runs none, and all count as over budget.
  std::vector<Reply> run_while_quick(std::span<const Job> jobs);
  [[nodiscard]] bool has_given_up() const { return slow_runs_ > kMostSlowRuns; }

 private:
  static constexpr int kMostSlowRuns = 8;

  /// Returns how many jobs it has dealt with, which is at least one.
  std::size_t run_some(std::span<const Job> jobs, std::span<Reply> replies) const;

  Executor& executor_;
  int megabytes_;
  Program program_;
  std::string source_name_;
  std::vector<std::string> arguments_;
  bool interprets_ = false;
  bool is_faithful_ = true;
  int slow_runs_ = 0;
};

/// One line that runs this Python, apart from the names of the solution that it is put before.
std::string python_prelude(std::string code);

}  // namespace gridmax::judge
