#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "gridmax/error.hpp"
#include "gridmax/position.hpp"
#include "gridmax/solution.hpp"

// For puzzles that are over after one move.
namespace gridmax {

inline Move move_of(std::vector<Cell> cells, Score gain) {
  std::string text = to_text(cells);
  return {std::move(text), std::move(cells), gain};
}

/// `board` after `played`, which has one move or none.
template <class Value>
Position position_of(const Grid<Value>& board, const Solution& played) {
  const bool over = !played.moves.empty();
  return {.cells = {board.rows(), board.cols(),
                    std::vector<std::optional<std::int64_t>>(board.values().begin(),
                                                             board.values().end())},
          .turns_left = over ? 0 : 1,
          .over = over,
          .played = played};
}

/// The solution that plays the best of `moves`, and lists `top` of them. There must be one.
inline Solution best_of(std::vector<Move> moves, int top, bool optimal = true) {
  const auto is_better = [](const Move& one, const Move& other) {
    return one.gain != other.gain ? one.gain > other.gain : one.cells < other.cells;
  };
  if (!std::is_sorted(moves.begin(), moves.end(), is_better))
    std::sort(moves.begin(), moves.end(), is_better);
  Solution solution{.score = moves.front().gain, .optimal = optimal, .moves = {moves.front()}};
  moves.resize(std::min(moves.size(), static_cast<std::size_t>(top)));
  solution.top.reserve(moves.size());
  for (Move& move : moves) {
    const Score gain = move.gain;
    solution.top.push_back({std::move(move), gain, optimal});
  }
  return solution;
}

/// Feeds `scanner` rows while `add_row` says that there are more. If their source is cancelled, the
/// best move on those so far is returned, unproven; or Cancelled goes on, if they have none.
template <class Scanner, class AddRow>
Solution scan_rows(Scanner& scanner, AddRow add_row) {
  bool has_rows = false;
  try {
    while (add_row()) has_rows = true;
  } catch (const Cancelled&) {
    if (!has_rows) throw;
    try {
      Solution so_far = scanner.finish();
      so_far.optimal = false;
      for (Hint& hint : so_far.top) hint.optimal = false;
      return so_far;
    } catch (const InputError&) {
      throw Cancelled();
    }
  }
  return scanner.finish();
}

}  // namespace gridmax
