#pragma once

#include "judge/explain/trace/probes.hpp"
#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// The source, with a probe at each statement, test, turn of a loop and start of a function.
judge::Instrumented instrument(const Tree& tree, bool shows_values);

}  // namespace gridmax::syntax
