#include "gridmax/catalog.hpp"

#include <algorithm>
#include <array>

// A puzzle is a folder here that defines NAME::puzzle(), and a line in this list.
// clang-format off
#define GRIDMAX_FOR_EACH_PUZZLE(USE) \
  USE(garage)                        \
  USE(tetromino)                     \
  USE(candy)                         \
  USE(samegame)
// clang-format on

#define GRIDMAX_DECLARE(name) \
  namespace name {            \
  const Puzzle& puzzle();     \
  }
#define GRIDMAX_LIST(name) &name::puzzle(),

namespace gridmax {

GRIDMAX_FOR_EACH_PUZZLE(GRIDMAX_DECLARE)

// For a puzzle that is over after one move.
Solution Puzzle::solve_from(const Problem& problem, const Play& play,
                            const Options& options) const {
  if (play.empty()) return solve(problem, options);
  static_cast<void>(score(problem, play));
  return {.optimal = true};
}

std::span<const Puzzle* const> catalog() {
  static const std::array puzzles{GRIDMAX_FOR_EACH_PUZZLE(GRIDMAX_LIST)};
  return puzzles;
}

const Puzzle* find_puzzle(std::string_view name) {
  const auto puzzles = catalog();
  const auto found = std::find_if(puzzles.begin(), puzzles.end(), [&](const Puzzle* puzzle) {
    return puzzle->about().name == name;
  });
  return found == puzzles.end() ? nullptr : *found;
}

}  // namespace gridmax
