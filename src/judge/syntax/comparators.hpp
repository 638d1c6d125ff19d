#pragma once

#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// From the line of each sort that is given a function of the source's, to that function's results.
std::multimap<int, int> comparisons_of_sorts(const Tree& tree);

}  // namespace gridmax::syntax
