#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridmax/simd.hpp"
#include "solve/puzzles/tetromino/shape_graph.hpp"

// The vector pass works on *losses*: how far each value falls short of the largest one nearby.
// Losses are never negative, so a partial sum that has lost too much can be dropped. They are
// rounded down to fit 16 bits, so the pass may keep a placement wrongly, but never drops one.
namespace gridmax::tetromino {

using Loss = std::uint16_t;
/// Sums stop here. It is also the loss of a cell that is off the grid.
inline constexpr Loss kHopeless = 0xFFFF;
/// Rows of losses need this many hopeless cells on each side.
inline constexpr std::size_t kLossMargin = 128 + kMaxShapeSide;

struct ValueRange {
  Value least = 0;
  Value greatest = 0;
};

/// A loss is (`greatest` - value) >> `shift`.
struct LossScale {
  Value greatest = 0;
  int shift = -1;

  friend bool operator==(const LossScale&, const LossScale&) = default;
};

/// Where the rounding hides too much, a slower pass adds up exactly, for this many anchors at once.
/// It uses doubles, which hold every sum whole, since not every CPU can compare 64-bit integers.
inline constexpr int kExactAnchors = 16;
struct alignas(64) ExactSums {
  std::array<double, kExactAnchors> by_anchor;
};
/// The values around those anchors, the first of which is at [0][kMaxShapeSide].
using Patch = std::array<std::array<double, kExactAnchors + 2 * kMaxShapeSide>, kMaxShapeSide>;

/// An anchor's column, from 0. No shape on it loses less than `loss`.
struct Candidate {
  Score loss = 0;
  int column = 0;

  friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

struct Kernels {
  /// Copies a row that is not empty.
  ValueRange (*copy_row)(std::span<const Value> row, Value* copy);
  void (*find_losses)(std::span<const Value> row, LossScale scale, Loss* losses);
  /// Appends the anchors in `rows[0]` where some shape loses no more than `allowed`.
  void (*find_candidates)(const ShapeTree& tree, const Loss* const* rows, int width, Loss allowed,
                          std::vector<Candidate>& found);
  /// Fills `sums` with the best from each node on.
  void (*find_best_sums)(const ShapeGraph& graph, const Patch& patch, ExactSums* sums);
};

Kernels choose_kernels(Simd cap);

}  // namespace gridmax::tetromino
