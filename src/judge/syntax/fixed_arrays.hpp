#pragma once

#include "judge/syntax/variables.hpp"

namespace gridmax::syntax {

/// Each use of an array that is declared with its size.
std::vector<judge::FixedArray> fixed_arrays_of(const Tree& tree, const Variables& variables);

}  // namespace gridmax::syntax
