#pragma once

#include <functional>

#include "gridmax/tetromino.hpp"

namespace gridmax::tetromino {

/// `replay`, for a grid of which only the play's own cells need be known.
Solution replay_on(Box grid, const std::function<Value(Cell)>& value_at, const Play& play,
                   const Pieces& pieces);

}  // namespace gridmax::tetromino
