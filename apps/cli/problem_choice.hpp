#pragma once

#include "command.hpp"
#include "gridmax/problem.hpp"

namespace gridmax::cli {

/// What `test` is to judge against.
struct ProblemChoice {
  judge::Problem problem;
  std::size_t operands = 1;  ///< That name it. The rest are sources.
};

Flags problem_flags();
/// Those of them that say where a problem's statement and limits are.
Flags reading_flags();

/// For `limits`, whose one operand is the problem. Throws Error.
judge::Problem problem_to_read(const Arguments& arguments);

/// Throws Error.
ProblemChoice chosen_problem(const Arguments& arguments);

}  // namespace gridmax::cli
