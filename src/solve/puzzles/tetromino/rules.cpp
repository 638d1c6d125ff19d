#include "solve/puzzles/tetromino/rules.hpp"

#include <algorithm>
#include <map>

#include "base/one_move.hpp"
#include "base/refuse.hpp"
#include "solve/puzzles/tetromino/format.hpp"
#include "solve/reader/board_reader.hpp"

namespace gridmax::tetromino {

Solution replay_on(Box grid, const std::function<Value(Cell)>& value_at, const Play& play,
                   const Pieces& pieces) {
  const auto fits = [&](const Shape& shape) { return grid.contains(bounding_box(shape).last); };
  if (std::none_of(pieces.shapes().begin(), pieces.shapes().end(), fits)) {
    throw input_error(ErrorCode::no_piece_fits, {}, grid.rows(), grid.cols());
  }
  if (play.empty()) return {};

  using Reason = IllegalMove::Reason;
  std::vector<Cell> cells = play.front();
  if (!std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return grid.contains(cell); })) {
    throw IllegalMove(Reason::outside_board, 1, to_text(cells));
  }
  if (!pieces.contains(cells)) throw IllegalMove(Reason::not_a_piece, 1, to_text(cells));
  if (play.size() > 1) throw IllegalMove(Reason::game_over, 2, to_text(play[1]));

  std::sort(cells.begin(), cells.end());
  Score sum = 0;
  for (const Cell cell : cells) sum += value_at(cell);
  return {.score = sum, .moves = {move_of(cells, sum)}};
}

Solution replay(const Board& board, const Play& play, const Pieces& pieces) {
  return replay_on(
      board.box(), [&](Cell cell) { return board[cell]; }, play, pieces);
}

Solution replay_stream(const Input& input, const Play& play, const Pieces& pieces) {
  std::map<Cell, Value> covered;
  for (const Cell cell : play.empty() ? std::vector<Cell>() : play.front()) covered[cell] = 0;
  reader::BoardReader reader(input, format());
  int rows = 0;
  for (auto row = reader.next_row<Value>(); !row.empty(); row = reader.next_row<Value>()) {
    ++rows;
    const auto end = covered.upper_bound({rows, reader.width()});
    for (auto at = covered.lower_bound({rows, 1}); at != end; ++at) {
      at->second = row[at->first.col - 1];
    }
  }
  const auto value_at = [&](Cell cell) { return covered.at(cell); };
  return with_place(reader.place(), [&] {
    return replay_on({{1, 1}, {rows, reader.width()}}, value_at, play, pieces);
  });
}

}  // namespace gridmax::tetromino
