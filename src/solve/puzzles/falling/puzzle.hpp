#pragma once

#include "base/cells.hpp"
#include "gridmax/catalog.hpp"
#include "solve/puzzles/falling/groups.hpp"
#include "solve/puzzles/falling/plays.hpp"

namespace gridmax::falling {

/// A game's typed functions, as its namespace has them.
template <class Game>
struct Functions {
  Solution (*solve)(const Game& game, const Options& options);
  Solution (*replay)(Game game, const Play& play);
  Scene (*explain)(const Game& game, const Solution& best, const SceneOptions& options);
};

/// The catalog's interface over any game of falling groups.
template <class Game>
class FallingPuzzle : public Puzzle {
 public:
  explicit FallingPuzzle(Functions<Game> functions) : typed_(functions) {}

  [[nodiscard]] Solution solve(const Problem& problem, const Options& options) const final {
    return typed_.solve(start(problem), options);
  }

  [[nodiscard]] Solution solve_from(const Problem& problem, const Play& play,
                                    const Options& options) const final {
    Game game = start(problem);
    follow(game, play);
    return typed_.solve(game, options);
  }

  [[nodiscard]] Solution score(const Problem& problem, const Play& play) const final {
    return typed_.replay(start(problem), play);
  }

  [[nodiscard]] Scene explain(const Problem& problem, const Options& options,
                              const SceneOptions& look) const final {
    const Game game = start(problem);
    if (look.moves)
      typed_.replay(game, *look.moves);  // an illegal move should not wait for the search
    return typed_.explain(game, typed_.solve(game, options), look);
  }

  [[nodiscard]] Scene draw(const Problem& problem, const Solution& best,
                           const SceneOptions& look) const final {
    return typed_.explain(start(problem), best, look);
  }

  [[nodiscard]] Position position(const Problem& problem, const Play& play) const final {
    Game game = start(problem);
    Position position{.played = typed_.replay(game, play)};
    const auto last = play.end() - (play.empty() ? 0 : 1);
    follow(game, Play(play.begin(), last));
    const Game before = game;
    follow(game, Play(last, play.end()));
    position.over = game.over();
    add_particulars(before, game, position);
    position.cells = {position.reserve_rows + game.rows(), game.cols()};
    for (const Cell cell : cells_of(position.cells)) {
      position.cells[cell] = game.at({cell.row - position.reserve_rows, cell.col});
    }
    return position;
  }

 private:
  [[nodiscard]] virtual Game start(const Problem& problem) const = 0;
  /// Adds the reserve's size, the turns, and the slides of the move since `before`.
  virtual void add_particulars(const Game& before, const Game& now, Position& position) const = 0;

  Functions<Game> typed_;
};

}  // namespace gridmax::falling
