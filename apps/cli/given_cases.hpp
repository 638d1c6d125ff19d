#pragma once

#include <string>
#include <vector>

#include "gridmax/judge.hpp"
#include "judge/problem/task.hpp"

// The cases of --data. Functions here throw Error.
namespace gridmax::cli {

std::vector<judge::GivenCase> read_given_cases(const std::string& folder,
                                               const cases::Contest& contest);

/// The verdict goes by the solver, so a stored answer that differs is worth a word.
void check_stored_answers(judge::Task& task);

}  // namespace gridmax::cli
