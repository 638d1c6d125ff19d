#include <utility>

#include "base/cells.hpp"
#include "base/one_move.hpp"
#include "gridmax/candy.hpp"
#include "solve/puzzles/candy/rules.hpp"

namespace gridmax::candy {

Solution solve_reference(const Board& board, int top) {
  check(board);
  std::vector<Move> swaps;
  for (const Cell cell : cells_of(board)) {
    for (const Cell other : {Cell{cell.row, cell.col + 1}, Cell{cell.row + 1, cell.col}}) {
      if (!board.contains(other) || board[other] == board[cell]) continue;
      swaps.push_back(replay(board, {{cell, other}}).moves.front());
    }
  }
  Solution best = best_of(std::move(swaps), top);
  best.run = replay(board, {best.moves.front().cells}).run;
  return best;
}

}  // namespace gridmax::candy
