#include "solve/puzzles/falling/plays.hpp"
#include "solve/puzzles/samegame/rules.hpp"

namespace gridmax::samegame {

Solution solve_reference(const Game& game, int top) {
  return with_bonus(game, falling::try_every_play(game, top));
}

}  // namespace gridmax::samegame
