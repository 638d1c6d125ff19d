#pragma once

#include <optional>

#include "command.hpp"
#include "gridmax/catalog.hpp"
#include "judge/problem/problem_spec.hpp"

namespace gridmax::cli {

/// What `test` is to judge against: a built-in puzzle, or else a problem from outside.
struct ProblemChoice {
  const Puzzle* puzzle = nullptr;
  judge::ProblemSpec problem{};
  std::size_t operands = 1;  ///< That name it. The rest are sources.

  [[nodiscard]] std::string name() const {
    return puzzle == nullptr ? problem.name : std::string(puzzle->about().name);
  }
};

Flags problem_flags();

/// Throws Error.
ProblemChoice chosen_problem(const Arguments& arguments);

}  // namespace gridmax::cli
