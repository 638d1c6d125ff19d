#include "gridmax/garage.hpp"
#include "solve/puzzles/falling/plays.hpp"

namespace gridmax::garage {

Solution solve_reference(const Game& game, int top) { return falling::try_every_play(game, top); }

}  // namespace gridmax::garage
