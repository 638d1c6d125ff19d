#include "base/edit_distance.hpp"

#include <algorithm>
#include <cctype>

#include "gridmax/grid.hpp"

namespace gridmax {

int edit_distance(std::string_view one, std::string_view other) {
  const auto same = [&](int row, int col) {
    return std::tolower(static_cast<unsigned char>(one[row - 2])) ==
           std::tolower(static_cast<unsigned char>(other[col - 2]));
  };
  Grid<int> edits(static_cast<int>(one.size()) + 1, static_cast<int>(other.size()) + 1);
  for (int row = 1; row <= edits.rows(); ++row) {
    for (int col = 1; col <= edits.cols(); ++col) {
      int& best = edits[{row, col}] = row + col - 2;
      if (row == 1 || col == 1) continue;
      best = std::min({edits[{row - 1, col}] + 1, edits[{row, col - 1}] + 1,
                       edits[{row - 1, col - 1}] + (same(row, col) ? 0 : 1)});
      if (row > 2 && col > 2 && same(row, col - 1) && same(row - 1, col)) {
        best = std::min(best, edits[{row - 2, col - 2}] + 1);
      }
    }
  }
  return edits[edits.box().last];
}

}  // namespace gridmax
