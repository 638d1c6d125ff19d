#pragma once

#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// That of `if (found);` or `while (more); {`, which leave the next statement on its own. Or null.
Node stray_semicolon_of(Node head);

/// Code that cannot do what it seems to: an operation such as `x - x`, a jump that ends a `for`
/// loop in its first turn, an `else if` that repeats a test, and an `if` that a semicolon ends.
judge::Observations idle_code_in(const Tree& tree);

}  // namespace gridmax::syntax
