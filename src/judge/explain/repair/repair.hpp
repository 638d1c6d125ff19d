#pragma once

#include <optional>

#include "base/stopwatch.hpp"
#include "judge/explain/mutation/outline.hpp"
#include "judge/verdict/result.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// What the search for a fix goes by.
struct Clues {
  const Trial& failure;           ///< The smallest.
  const Trials& independent;      ///< The runs before shrinking.
  std::vector<SharedCase> extra;  ///< Telling cases, beyond the plan's.
  int crash_line = 0;
};

/// Searches small edits of the source, one and then two, for a program that is accepted. It adds
/// to `result` the fix, if it is proven, and the lines where edits mend failures.
void search_for_fix(Runner& tester, const Source& source, const Outline& outline,
                    const Clues& clues, const Deadline& deadline, Result& result);

}  // namespace gridmax::judge
