#pragma once

#include <array>

#include "gridmax/grid.hpp"

namespace gridmax {

/// The four cells that share an edge with `cell`, in reading order.
constexpr std::array<Cell, 4> neighbours(Cell cell) {
  return {{{cell.row - 1, cell.col},
           {cell.row, cell.col - 1},
           {cell.row, cell.col + 1},
           {cell.row + 1, cell.col}}};
}

/// The cells of a box in reading order, for a range-based loop.
class CellRange {
 public:
  class Iterator {
   public:
    Iterator(Cell cell, Box box) : cell_(cell), box_(box) {}
    Cell operator*() const { return cell_; }
    Iterator& operator++() {
      if (++cell_.col > box_.last.col) cell_ = {cell_.row + 1, box_.first.col};
      return *this;
    }
    bool operator!=(int end_row) const { return cell_.row < end_row; }

   private:
    Cell cell_;
    Box box_;
  };

  explicit CellRange(Box box) : box_(box) {}
  [[nodiscard]] Iterator begin() const { return {box_.first, box_}; }
  [[nodiscard]] int end() const { return box_.cols() > 0 ? box_.last.row + 1 : box_.first.row; }

 private:
  Box box_;
};

inline CellRange cells_of(Box box) { return CellRange(box); }

template <class Value>
CellRange cells_of(const Grid<Value>& grid) {
  return CellRange(grid.box());
}

}  // namespace gridmax
