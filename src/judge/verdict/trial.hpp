#pragma once

#include "judge/problem/task.hpp"

namespace gridmax::judge {

/// One run of a solution on one case.
struct Trial {
  SharedCase on;
  Verdict verdict = Verdict::accepted;
  Outcome outcome{};              ///< Of long output, only the start and the end.
  std::optional<Score> answer{};  ///< If the output is one whole number.
  std::optional<Mismatch> mismatch{};
  std::optional<Fault> fault{};  ///< If there is one, the verdict means nothing.

  [[nodiscard]] bool passes() const { return verdict == Verdict::accepted; }
  /// Whether it ran to its end, and exited with status 0.
  [[nodiscard]] bool finished() const { return outcome.succeeded(); }
  /// Whether it gave the right answer, however slowly.
  [[nodiscard]] bool is_right() const { return finished() && !is_faulty(); }
  /// Whether it failed for a reason other than time.
  [[nodiscard]] bool is_faulty() const { return !passes() && verdict != Verdict::time_limit; }
  [[nodiscard]] bool hung() const { return outcome.ending == Ending::out_of_time; }
  /// Whether it used up all its time or all its memory, which takes long either way.
  [[nodiscard]] bool is_exhausted() const { return hung() || verdict == Verdict::memory_limit; }
  /// Whether inputs like its own can be tried by the dozen.
  [[nodiscard]] bool fails_quickly() const { return is_faulty() && !is_exhausted(); }
  /// The exception without its message, or the signal. Empty if there was neither.
  [[nodiscard]] std::string crash_title() const {
    const std::string& cause = outcome.crash.cause;
    return cause.empty() ? outcome.signal : cause.substr(0, cause.find(": "));
  }
};

using Trials = std::vector<Trial>;

/// The number, if `output` is one token that spells it plainly. Blanks and a BOM do not count.
std::optional<Score> lone_number(std::string_view output);

std::vector<SharedCase> cases_of(const Trials& trials);

/// Adds those of `more` whose input is new.
void add_distinct(Trials& trials, const Trials& more);

}  // namespace gridmax::judge
