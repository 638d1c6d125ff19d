#pragma once

#include "gridmax/samegame.hpp"

namespace gridmax::samegame {

/// What a group of this many cells earns, and what this many of one colour cost if they are left.
constexpr int worth(int cells) { return (cells - 2) * (cells - 2); }

/// Throws InputError past the limits.
void check_limits(const Board& board, Place place = {});

/// `solution`, a play from `start`, with the bonus that it ends on.
Solution with_bonus(Game start, Solution solution);

}  // namespace gridmax::samegame
