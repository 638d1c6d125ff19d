#pragma once

#include <span>
#include <string>

#include "gridmax/grid.hpp"
#include "gridmax/language.hpp"

namespace gridmax::tetromino {

/// What a piece is usually called, such as "T tetromino".
std::string piece_name(std::span<const Cell> cells, Language language);

}  // namespace gridmax::tetromino
