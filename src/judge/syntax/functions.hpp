#pragma once

#include "judge/problem/problem_spec.hpp"

namespace gridmax::syntax {

/// If the statement or the references want a function, gives each of them and each solution a
/// driver. Throws Error for a reference whose function cannot be judged.
void drive_functions(judge::ProblemSpec& spec);

}  // namespace gridmax::syntax
