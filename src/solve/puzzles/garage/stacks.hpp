#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridmax/garage.hpp"
#include "solve/search/budget.hpp"

namespace gridmax::garage {

/// The cars that can still come into play, as the searches want them: column by column, floor
/// first, with the colours renumbered from 1. Zero is no car.
struct Stacks {
  /// Millions of colours take a while to number. If the budget ends first, it is of no use.
  explicit Stacks(const Game& game, Budget* budget = nullptr);

  [[nodiscard]] const std::uint32_t* column(int index) const {
    return &cars[static_cast<std::size_t>(index) * static_cast<std::size_t>(depth)];
  }

  /// The side of the least bitboard that holds the garage and its colours: 16, 32 or 64.
  [[nodiscard]] int board_side() const;

  int height;
  int width;
  int turns;  ///< No more than there are cars.
  int depth;  ///< The length of each column. Past a column's last car it holds zeros.
  std::vector<std::uint32_t> cars;
  std::uint32_t colours = 0;
  int max_gain = 0;   ///< No turn earns more.
  int commonest = 0;  ///< The most cars of one colour that are in the garage at the start.
};

}  // namespace gridmax::garage
