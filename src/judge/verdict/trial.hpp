#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem/task.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::judge {

/// One run of a solution on one case.
struct Trial {
  SharedCase on;
  Verdict verdict = Verdict::accepted;
  Outcome outcome{};              ///< Of long output, only the start and the end.
  std::optional<Score> answer{};  ///< If the output is one whole number.
  std::optional<Mismatch> mismatch{};

  /// Whether it ran to its end, and exited with status 0.
  [[nodiscard]] bool finished() const { return outcome.succeeded(); }
  /// Whether it gave the right answer, however slowly.
  [[nodiscard]] bool is_right() const { return finished() && !is_faulty(); }
  /// Whether it failed for a reason other than time.
  [[nodiscard]] bool is_faulty() const {
    return verdict != Verdict::accepted && verdict != Verdict::time_limit;
  }
};

using Trials = std::vector<const Trial*>;

/// The number, if `output` is one token that spells it plainly. Blanks and a BOM do not count.
std::optional<Score> lone_number(std::string_view output);

}  // namespace gridmax::judge
