#pragma once

#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {

/// Each with its code. They are traps only if the time goes there.
judge::Observations slow_operations(const Proposals& proposals);

}  // namespace gridmax::syntax
