#pragma once

#include <span>
#include <vector>

#include "solve/puzzles/tetromino/kernels.hpp"

namespace gridmax::tetromino {

/// The last few rows of a grid: as many as a piece is tall.
class RowWindow {
 public:
  RowWindow(int width, int height, Kernels kernels);

  /// Throws InputError for a row that breaks the limits.
  void add(std::span<const Value> row);
  /// How many rows have been added.
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return static_cast<int>(slots_.size()); }

  /// `row` counts from 1, and must still be in the window.
  [[nodiscard]] const Value* values(int row) const { return slots_[slot(row)].values.data(); }
  /// Over the rows from `top` to the last.
  [[nodiscard]] ValueRange range(int top) const;
  /// A row below the last is all hopeless.
  const Loss* losses(int row, LossScale scale);
  /// Copies the values around the anchors from `column` on. Off the grid they are minus infinity.
  void fill(Patch& patch, int top, int column) const;

 private:
  struct Slot {
    std::vector<Value> values;
    ValueRange range;
    std::vector<Loss> losses;
    LossScale scale;
  };

  [[nodiscard]] std::size_t slot(int row) const { return (row - 1) % slots_.size(); }

  int width_;
  int rows_ = 0;
  Kernels kernels_;
  std::vector<Slot> slots_;
  std::vector<Loss> hopeless_;
};

}  // namespace gridmax::tetromino
