#pragma once

#include <vector>

#include "base/random.hpp"
#include "gridmax/samegame.hpp"
#include "learner.hpp"

namespace gridmax::samegame {

Game random_game(Random& random, int rows, int cols, int colours);

/// Plays a random board by the network's first choices, and adds a lesson for each position.
void add_lessons(const Network& network, Random& random, std::vector<Lesson>& lessons);

}  // namespace gridmax::samegame
