#pragma once

#include <vector>

#include "judge/syntax/gaps.hpp"

namespace gridmax::syntax {

/// What a queue was last given before this place, as `x` and `y` of `deque([(x, y)])`.
std::vector<Node> first_in(std::string_view queue, const Gap& gap);

}  // namespace gridmax::syntax
