#pragma once

#include <cstdint>
#include <set>

#include "judge/explain/mutation/outline.hpp"

namespace gridmax::syntax {

/// A remainder by less is most often a digit, a parity or a place in a cycle.
inline constexpr std::int64_t kLeastModulus = 997;

/// Those that statements ask for, and the one that the wrong answers point to.
std::set<std::int64_t> likely_moduli(const judge::Symptom& symptom);

}  // namespace gridmax::syntax
