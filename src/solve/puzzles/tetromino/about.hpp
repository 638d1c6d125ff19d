#pragma once

#include "gridmax/catalog.hpp"
#include "gridmax/tetromino.hpp"

namespace gridmax::tetromino {

inline constexpr Phrase kLimitsText{
    "H and W are from {0} to {1}. Each number is from 1 to 1,000.",
    "H와 W는 {0} 이상 {1} 이하이고, 각 수는 1 이상 1,000 이하입니다."};

const About& about();
Statement statement(Language language);

/// Throws InputError.
Pieces chosen_pieces(const Settings& settings);

}  // namespace gridmax::tetromino
