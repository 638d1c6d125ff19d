#include <algorithm>
#include <utility>

#include "base/cells.hpp"
#include "base/refuse.hpp"
#include "gridmax/garage.hpp"
#include "solve/puzzles/falling/groups.hpp"
#include "solve/puzzles/falling/plays.hpp"

namespace gridmax::garage {
namespace {

Move to_move(falling::Group group) {
  const Box box = bounding_box(group);
  const Score gain = std::ssize(group) + Score{box.rows()} * box.cols();
  return falling::to_move(std::move(group), gain);
}

Board checked(Board board) {
  const int rows = board.cars.rows();
  check_size(board.height, board.cars.cols(), kMaxSide);
  check_option("turns", board.turns, 1, kMaxTurns);
  if (rows < board.height) throw input_error(ErrorCode::missing_rows, {}, rows, board.height);
  if (rows > kMaxRows) throw input_error(ErrorCode::too_many_rows, {}, rows, kMaxRows);
  return board;
}

Board contest_board(const Grid<Colour>& cars) {
  const int height = (cars.rows() + kContestTurns - 1) / kContestTurns;
  if (cars.rows() != height * kContestTurns) {
    throw input_error(ErrorCode::missing_rows, {}, cars.rows(), height * kContestTurns);
  }
  return {cars, height};
}

}  // namespace

Game::Game(Board board)
    : board_(std::make_shared<const Board>(checked(std::move(board)))),
      garage_(board_->height, board_->cars.cols()),
      entered_(static_cast<std::size_t>(cols())) {
  const int reserve = board_->cars.rows() - rows();
  for (const Cell cell : cells_of(garage_)) {
    garage_[cell] = board_->cars[{reserve + cell.row, cell.col}];
  }
}

Game::Game(const Grid<Colour>& cars) : Game(contest_board(cars)) {}

bool Game::over() const {
  const auto floor = garage_.row(rows());
  return turns_left() == 0 || std::count(floor.begin(), floor.end(), std::nullopt) == cols();
}

std::optional<Colour> Game::at(Cell cell) const {
  if (cell.row > rows() || cell.col < 1 || cell.col > cols()) return std::nullopt;
  if (cell.row >= 1) return garage_[cell];
  const int row = board_->cars.rows() - rows() - entered_[cell.col - 1] + cell.row;
  if (row < 1) return std::nullopt;
  return board_->cars[{row, cell.col}];
}

std::vector<Move> Game::moves() const {
  std::vector<Move> moves;
  if (over()) return moves;
  for (falling::Group& group : falling::all_groups(garage_)) {
    moves.push_back(to_move(std::move(group)));
  }
  return moves;
}

Move Game::play(Cell cell) {
  const int number = turns_played_ + 1;
  if (over()) throw IllegalMove(IllegalMove::Reason::game_over, number, to_text({&cell, 1}));
  Move move = to_move(falling::group_at(garage_, cell, number));
  falling::clear_and_drop(garage_, move.cells);

  const Box box = bounding_box(move.cells);
  for (int col = box.first.col; col <= box.last.col; ++col) {
    for (int row = rows(); row >= 1; --row) {
      if (garage_[{row, col}] || !at({0, col})) continue;
      garage_[{row, col}] = at({0, col});
      ++entered_[col - 1];
    }
  }
  ++turns_played_;
  score_ += move.gain;
  return move;
}

Solution replay(Game game, const Play& play) { return falling::follow(game, play); }

}  // namespace gridmax::garage
