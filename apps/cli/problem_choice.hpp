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

/// Throws Error.
ProblemChoice chosen_problem(const Arguments& arguments);

}  // namespace gridmax::cli
