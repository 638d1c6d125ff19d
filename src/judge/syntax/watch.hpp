#pragma once

#include "judge/explain/traps/watches.hpp"
#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// For Java, Python and JavaScript. No line moves.
judge::Watched watch(const Tree& tree);

}  // namespace gridmax::syntax
