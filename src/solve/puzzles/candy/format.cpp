#include "solve/puzzles/candy/format.hpp"

#include "base/refuse.hpp"
#include "solve/puzzles/candy/rules.hpp"
#include "solve/reader/board_reader.hpp"

namespace gridmax::candy {

Board read(const Input& input) {
  reader::BoardReader reader(input, format());
  Board board = reader.read_grid<char>();
  with_place(reader.place(), [&] { check(board); });
  return board;
}

}  // namespace gridmax::candy
