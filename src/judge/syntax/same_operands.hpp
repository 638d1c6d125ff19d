#pragma once

#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// Each operation such as `x - x` or `a[i] < a[i]`, whose result cannot depend on its operands.
judge::Observations same_operands_in(const Tree& tree);

}  // namespace gridmax::syntax
