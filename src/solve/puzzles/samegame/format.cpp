#include <limits>

#include "solve/puzzles/samegame/rules.hpp"
#include "solve/reader/board_reader.hpp"

namespace gridmax::samegame {

Board read(const Input& input) {
  reader::BoardReader reader(input, {.values = {0, std::numeric_limits<Colour>::max()},
                                     .max_side = kMaxSide,
                                     .unsized_stack = 0});
  Board board = reader.read_grid<Colour>();
  check_limits(board, reader.place());
  return board;
}

}  // namespace gridmax::samegame
