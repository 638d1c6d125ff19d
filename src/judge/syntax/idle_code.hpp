#pragma once

#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// Code that cannot do what it seems to: an operation such as `x - x` or `a[i] < a[i]`, and a jump
/// that ends a `for` loop in its first turn.
judge::Observations idle_code_in(const Tree& tree);

}  // namespace gridmax::syntax
