#include "gridmax/grid.hpp"

#include <algorithm>

namespace gridmax {

Box bounding_box(std::span<const Cell> cells) {
  Box box{cells.front(), cells.front()};
  for (const Cell cell : cells) {
    box.first = {std::min(box.first.row, cell.row), std::min(box.first.col, cell.col)};
    box.last = {std::max(box.last.row, cell.row), std::max(box.last.col, cell.col)};
  }
  return box;
}

}  // namespace gridmax
