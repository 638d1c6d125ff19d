#include "solve/puzzles/tetromino/format.hpp"

#include "solve/reader/board_reader.hpp"

namespace gridmax::tetromino {

Board read(const Input& input) { return reader::BoardReader(input, format()).read_grid<Value>(); }

}  // namespace gridmax::tetromino
