#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "solve/puzzles/falling/plays.hpp"
#include "solve/search/budget.hpp"

namespace gridmax::falling {

/// Ranks the first moves by solving the game after each. `solve(game, budget, known)` returns a
/// play, however little time it has.
template <class Game, class Solve>
Solution solve_with_hints(const Game& game, const Options& options, Budget& budget, Solve solve) {
  const int top = options.top;
  const search::Variation known = line_of(game, options.known);
  if (top == 0 || game.over()) return solve(game, budget, known);

  // Under a time limit, half goes to the best play itself, so that it is not weakened much.
  Budget first_half(budget, 0.5);
  Solution best = solve(game, first_half, known);
  const std::vector<Move> moves = game.moves();
  std::vector<Hint> hints;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Move& move = moves[index];
    const bool starts_best = move == best.moves.front();
    if (starts_best) hints.push_back({move, best.score, best.optimal});
    if (starts_best || !budget.spend(0)) continue;

    Game next = game;
    next.play(move.cells.front());
    const Score earned = next.score() - game.score();
    Budget share(budget, 1.0 / static_cast<double>(moves.size() - index), earned);
    Solution rest = solve(next, share, search::Variation{});
    hints.push_back({move, earned + rest.score, rest.optimal});
    const bool earlier = move.cells < best.moves.front().cells;
    if (hints.back().score + (earlier ? 1 : 0) > best.score) {
      rest.moves.insert(rest.moves.begin(), move);
      best = {.score = hints.back().score, .moves = std::move(rest.moves)};
    }
  }
  const auto proven = std::count_if(hints.begin(), hints.end(), std::mem_fn(&Hint::optimal));
  best.optimal = best.optimal || proven == std::ssize(moves);
  keep_best(hints, top);
  best.top = std::move(hints);
  return best;
}

}  // namespace gridmax::falling
