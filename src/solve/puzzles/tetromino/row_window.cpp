#include "solve/puzzles/tetromino/row_window.hpp"

#include <algorithm>
#include <cmath>

#include "base/refuse.hpp"

namespace gridmax::tetromino {

RowWindow::RowWindow(int width, int height, Kernels kernels)
    : width_(width), kernels_(kernels), slots_(static_cast<std::size_t>(height)) {
  check_size(1, width, kMaxSide);
}

void RowWindow::add(std::span<const Value> row) {
  if (std::ssize(row) != width_) {
    throw input_error(ErrorCode::row_length, {}, rows_ + 1, row.size(), width_, "numbers");
  }
  check_size(rows_ + 1, width_, kMaxSide);
  Slot& next = slots_[slot(rows_ + 1)];
  next.values.resize(row.size());
  next.range = kernels_.copy_row(row, next.values.data());
  next.scale = {};
  for (const Value value : {next.range.least, next.range.greatest}) {
    if (value < -kMaxValue || value > kMaxValue) {
      throw input_error(ErrorCode::out_of_range, {}, value, -kMaxValue, kMaxValue);
    }
  }
  ++rows_;
}

ValueRange RowWindow::range(int top) const {
  ValueRange all = slots_[slot(top)].range;
  for (int row = top + 1; row <= rows_; ++row) {
    const ValueRange next = slots_[slot(row)].range;
    all = {std::min(all.least, next.least), std::max(all.greatest, next.greatest)};
  }
  return all;
}

const Loss* RowWindow::losses(int row, LossScale scale) {
  Slot& found = slots_[slot(row)];
  std::vector<Loss>& losses = row > rows_ ? hopeless_ : found.losses;
  losses.resize(static_cast<std::size_t>(width_) + 2 * kLossMargin, kHopeless);
  if (row <= rows_ && found.scale != scale) {
    kernels_.find_losses(found.values, scale, &losses[kLossMargin]);
    found.scale = scale;
  }
  return &losses[kLossMargin];
}

void RowWindow::fill(Patch& patch, int top, int column) const {
  const int left = column - kMaxShapeSide;
  const int first = std::max(left, 0);
  const int end = std::min(width_, left + static_cast<int>(patch[0].size()));
  for (int row = top; row < top + height(); ++row) {
    auto& line = patch[row - top];
    line.fill(-HUGE_VAL);
    if (row <= rows_) std::copy(values(row) + first, values(row) + end, &line[first - left]);
  }
}

}  // namespace gridmax::tetromino
