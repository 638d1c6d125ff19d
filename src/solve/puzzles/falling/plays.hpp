#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "gridmax/error.hpp"
#include "gridmax/solution.hpp"
#include "solve/search/variation.hpp"

// Whole plays, for any game that has `moves()`, `play(cell)`, `over()` and `score()`.
namespace gridmax::falling {

/// Plays each of `picks`. The score is the game's, from where it stood.
template <class Game>
Solution follow(Game& game, const std::vector<Cell>& picks) {
  Solution solution;
  const Score before = game.score();
  for (const Cell pick : picks) solution.moves.push_back(game.play(pick));
  solution.score = game.score() - before;
  return solution;
}

/// Like `follow`, for moves that may name several cells of their group. Throws IllegalMove.
template <class Game>
Solution follow(Game& game, const Play& play) {
  Solution solution;
  const Score before = game.score();
  for (const std::vector<Cell>& named : play) {
    const auto illegal = [&](IllegalMove::Reason reason) {
      return IllegalMove(reason, static_cast<int>(solution.moves.size()) + 1, to_text(named));
    };
    if (named.empty()) throw illegal(IllegalMove::Reason::not_one_group);
    Move move;
    try {
      move = game.play(named.front());
    } catch (const IllegalMove& error) {
      throw illegal(error.reason());
    }
    for (const Cell cell : named) {
      if (std::binary_search(move.cells.begin(), move.cells.end(), cell)) continue;
      const bool inside = Box{{1, 1}, {game.rows(), game.cols()}}.contains(cell);
      throw illegal(inside ? IllegalMove::Reason::not_one_group
                           : IllegalMove::Reason::outside_board);
    }
    solution.moves.push_back(std::move(move));
  }
  solution.score = game.score() - before;
  return solution;
}

/// Takes the biggest gain on each of at most `turns` turns; of equal gains, the first.
template <class Game>
std::vector<Cell> greedy_picks(Game game, int turns) {
  std::vector<Cell> picks;
  while (std::ssize(picks) < turns && !game.over()) {
    const std::vector<Move> moves = game.moves();
    const auto smaller = [](const Move& one, const Move& other) { return one.gain < other.gain; };
    picks.push_back(std::max_element(moves.begin(), moves.end(), smaller)->cells.front());
    game.play(picks.back());
  }
  return picks;
}

/// A legal move of a game that is not over, found without listing them all: the lowest cell that
/// has its colour above it or on its right, or else any cell.
template <class Game>
Cell any_pick(const Game& game) {
  Cell any;
  for (Cell cell{game.rows(), 1}; cell.row >= 1; --cell.row) {
    for (cell.col = 1; cell.col <= game.cols(); ++cell.col) {
      const auto colour = game.at(cell);
      if (!colour) continue;
      if (colour == game.at({cell.row - 1, cell.col}) ||
          colour == game.at({cell.row, cell.col + 1}))
        return cell;
      any = cell;
    }
  }
  return any;
}

/// Plays a search's line. One that was stopped may end too soon; any legal moves then follow.
template <class Game>
Solution play_out(Game game, const search::Variation& line) {
  const Score before = game.score();
  Solution solution = follow(game, line.picks);
  while (!game.over()) solution.moves.push_back(game.play(any_pick(game)));
  solution.score = game.score() - before;
  solution.optimal = line.proven;
  return solution;
}

/// A known play as a line for a search to beat, played to its end. Throws IllegalMove.
template <class Game>
search::Variation line_of(const Game& game, const Play& known) {
  search::Variation line;
  if (known.empty()) return line;
  Game tried = game;
  for (const Move& move : follow(tried, known).moves) line.picks.push_back(move.cells.front());
  const Solution whole = play_out(game, line);
  line = {whole.score};
  for (const Move& move : whole.moves) line.picks.push_back(move.cells.front());
  return line;
}

/// Sorts hints that are in reading order, and keeps the best `top`.
inline void keep_best(std::vector<Hint>& hints, int top) {
  std::stable_sort(hints.begin(), hints.end(),
                   [](const Hint& one, const Hint& other) { return one.score > other.score; });
  hints.resize(std::min(hints.size(), static_cast<std::size_t>(top)));
}

/// The best play, by trying every one.
template <class Game>
Solution try_every_play(const Game& game, int top) {
  Solution best{.optimal = true};
  std::vector<Hint> hints;
  for (const Move& move : game.moves()) {
    Game next = game;
    next.play(move.cells.front());
    const Solution rest = try_every_play(next, 0);
    const Score total = next.score() - game.score() + rest.score;
    if (top > 0) hints.push_back({move, total, true});
    if (!best.moves.empty() && total <= best.score) continue;
    best.score = total;
    best.moves = rest.moves;
    best.moves.insert(best.moves.begin(), move);
  }
  keep_best(hints, top);
  best.top = std::move(hints);
  return best;
}

}  // namespace gridmax::falling
