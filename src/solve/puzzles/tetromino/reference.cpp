#include <utility>

#include "base/cells.hpp"
#include "base/one_move.hpp"
#include "base/refuse.hpp"
#include "gridmax/tetromino.hpp"

namespace gridmax::tetromino {

Solution solve_reference(const Board& board, const Pieces& pieces, int top) {
  std::vector<Move> placements;
  for (const Shape& shape : pieces.shapes()) {
    const Box box = bounding_box(shape);
    const Cell last_corner{board.rows() - box.rows() + 1, board.cols() - box.cols() + 1};
    for (const Cell corner : cells_of({{1, 1}, last_corner})) {
      std::vector<Cell> cells;
      Score sum = 0;
      for (const Cell cell : shape) {
        cells.push_back({corner.row + cell.row - 1, corner.col + cell.col - 1});
        sum += board[cells.back()];
      }
      placements.push_back(move_of(std::move(cells), sum));
    }
  }
  if (placements.empty()) {
    throw input_error(ErrorCode::no_piece_fits, {}, board.rows(), board.cols());
  }
  return best_of(std::move(placements), top);
}

}  // namespace gridmax::tetromino
