#include "solve/puzzles/falling/hints.hpp"
#include "solve/puzzles/samegame/model.hpp"
#include "solve/puzzles/samegame/rules.hpp"
#include "solve/search/anytime.hpp"

namespace gridmax::samegame {
namespace {

Solution solve_within(const Game& game, Budget& budget, const search::Variation& known) {
  if (game.over()) return {.optimal = true};
  const auto make = [&] { return make_model(game, budget.simd(), fitted_network()); };
  return falling::play_out(game, search::search_anytime(make, budget, known));
}

}  // namespace

Solution solve(const Game& game, const Options& options) {
  Options limited = options;
  limited.time_limit = options.time_limit.value_or(kUsualTimeLimit);
  Budget budget(limited);
  return with_bonus(game, falling::solve_with_hints(game, options, budget, solve_within));
}

}  // namespace gridmax::samegame
