#include "solve/puzzles/candy/rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "base/cells.hpp"
#include "base/one_move.hpp"
#include "base/refuse.hpp"

namespace gridmax::candy {

void check(const Board& board) {
  check_size(board.rows(), board.cols(), kMaxSide);
  const auto candies = board.values();
  if (std::adjacent_find(candies.begin(), candies.end(), std::not_equal_to()) == candies.end()) {
    throw input_error(ErrorCode::one_colour, {});
  }
}

Box longest_run(const Board& board) {
  Box best{{1, 1}, {1, 1}};
  std::vector<int> tops(static_cast<std::size_t>(board.cols()) + 1);  // of each column's run
  int left = 1;
  for (const Cell cell : cells_of(board)) {
    int& top = tops[cell.col];
    if (cell.col == 1 || board[cell] != board[{cell.row, cell.col - 1}]) left = cell.col;
    if (cell.row == 1 || board[cell] != board[{cell.row - 1, cell.col}]) top = cell.row;
    for (const Box run : {Box{{cell.row, left}, cell}, Box{{top, cell.col}, cell}}) {
      if (length(run) > length(best) || (length(run) == length(best) && run < best)) best = run;
    }
  }
  return best;
}

Solution replay(Board board, const Play& play) {
  check(board);
  if (play.empty()) return {};

  using Reason = IllegalMove::Reason;
  const std::vector<Cell>& named = play.front();
  const auto illegal = [&](Reason reason) { return IllegalMove(reason, 1, to_text(named)); };
  if (!std::all_of(named.begin(), named.end(), [&](Cell cell) { return board.contains(cell); })) {
    throw illegal(Reason::outside_board);
  }
  if (named.size() != 2) throw illegal(Reason::not_two_cells);
  const auto [first, second] = std::minmax(named[0], named[1]);
  if (std::abs(first.row - second.row) + std::abs(first.col - second.col) != 1) {
    throw illegal(Reason::not_neighbours);
  }
  if (board[first] == board[second]) throw illegal(Reason::same_colour);
  if (play.size() > 1) throw IllegalMove(Reason::game_over, 2, to_text(play[1]));

  std::swap(board[first], board[second]);
  const Box run = longest_run(board);
  return {.score = length(run), .moves = {move_of({first, second}, length(run))}, .run = run};
}

}  // namespace gridmax::candy
