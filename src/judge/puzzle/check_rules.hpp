#pragma once

#include <vector>

#include "base/stopwatch.hpp"
#include "judge/verdict/result.hpp"
#include "judge/verdict/runner.hpp"

// The checklist of a built-in puzzle. A task that is no such puzzle has none.
namespace gridmax::judge {

/// Every rule, with this result.
std::vector<MeasuredRule> checklist_of(const Task& task, CheckResult result);

/// Fills in all but `speed`. Returns the boards that it ran, which are good at showing mistakes.
std::vector<SharedCase> check_rules(Runner& runner, const Source& source, const Deadline& deadline,
                                    std::vector<MeasuredRule>& checks);

/// Fills in `speed`, if it is still unknown and can be measured in that time.
void check_speed(Runner& runner, Seconds patience, std::vector<MeasuredRule>& checks);

}  // namespace gridmax::judge
