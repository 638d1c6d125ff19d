#include "solve/puzzles/samegame/rules.hpp"

#include <map>
#include <set>
#include <utility>

#include "base/cells.hpp"
#include "base/refuse.hpp"
#include "solve/puzzles/falling/groups.hpp"
#include "solve/puzzles/falling/plays.hpp"

namespace gridmax::samegame {
namespace {

using falling::Field;

Move to_move(falling::Group group) {
  const Score gain = worth(static_cast<int>(group.size()));
  return falling::to_move(std::move(group), gain);
}

bool has_group(const Field& field) {
  for (const Cell cell : cells_of(field)) {
    for (const Cell next : {Cell{cell.row + 1, cell.col}, Cell{cell.row, cell.col + 1}}) {
      if (field[cell] && field.contains(next) && field[next] == field[cell]) return true;
    }
  }
  return false;
}

void close_empty_columns(Field& field) {
  for (int col = 1, landing = 1; col <= field.cols(); ++col) {
    if (!field[{field.rows(), col}]) continue;
    for (int row = 1; row <= field.rows(); ++row)
      std::swap(field[{row, col}], field[{row, landing}]);
    ++landing;
  }
}

}  // namespace

void check_limits(const Board& board, Place place) {
  check_size(board.rows(), board.cols(), kMaxSide, place);
  const std::set colours(board.values().begin(), board.values().end());
  if (colours.size() > kMaxColours) {
    throw input_error(ErrorCode::too_many_colours, place, colours.size(), kMaxColours);
  }
}

Game::Game(const Board& board) {
  check_limits(board);
  cells_ = Field(board.rows(), board.cols());
  for (const Cell cell : cells_of(board)) cells_[cell] = board[cell];
  over_ = !has_group(cells_);
}

Score Game::bonus() const {
  if (!over_) return 0;
  std::map<Colour, int> left;
  for (const auto& colour : cells_.values()) {
    if (colour) ++left[*colour];
  }
  Score cost = 0;
  for (const auto& [colour, cells] : left) cost += worth(cells);
  return left.empty() ? kClearBonus : -cost;
}

std::optional<Colour> Game::at(Cell cell) const {
  return cells_.contains(cell) ? cells_[cell] : std::nullopt;
}

std::vector<Move> Game::moves() const {
  std::vector<Move> moves;
  for (falling::Group& group : falling::all_groups(cells_)) {
    if (group.size() > 1) moves.push_back(to_move(std::move(group)));
  }
  return moves;
}

Move Game::play(Cell cell) {
  using Reason = IllegalMove::Reason;
  const int number = moves_played_ + 1;
  if (over_) throw IllegalMove(Reason::game_over, number, to_text({&cell, 1}));
  Move move = to_move(falling::group_at(cells_, cell, number));
  if (move.cells.size() == 1) throw IllegalMove(Reason::lone_cell, number, to_text({&cell, 1}));
  falling::clear_and_drop(cells_, move.cells);
  close_empty_columns(cells_);
  over_ = !has_group(cells_);
  ++moves_played_;
  gains_ += move.gain;
  return move;
}

Solution with_bonus(Game start, Solution solution) {
  solution.score = 0;
  for (const Move& move : solution.moves) solution.score += start.play(move.cells.front()).gain;
  solution.bonus = start.bonus();
  solution.score += start.bonus();
  return solution;
}

Solution replay(Game game, const Play& play) {
  const Game start = game;
  return with_bonus(start, falling::follow(game, play));
}

}  // namespace gridmax::samegame
