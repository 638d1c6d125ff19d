// An ordinary solution: it walks every path of four cells, and adds the T apart.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

namespace {

constexpr std::array<int, 4> kDown{{-1, 0, 1, 0}};
constexpr std::array<int, 4> kAcross{{0, 1, 0, -1}};
constexpr int kUnusable = -10000;  // outside the grid, or on the path already

int rows = 0;
int cols = 0;
std::vector<std::vector<int>> grid;

int at(int row, int col) {
  return row >= 0 && row < rows && col >= 0 && col < cols ? grid[row][col] : kUnusable;
}

int best_path(int row, int col, int cells) {
  const int value = at(row, col);
  if (cells == 1 || value == kUnusable) return value;
  grid[row][col] = kUnusable;
  int best = kUnusable;
  for (int way = 0; way < 4; ++way) {
    best = std::max(best, best_path(row + kDown[way], col + kAcross[way], cells - 1));
  }
  grid[row][col] = value;
  return value + best;
}

int best_t(int row, int col) {
  int cross = at(row, col);
  for (int way = 0; way < 4; ++way) cross += at(row + kDown[way], col + kAcross[way]);
  int best = 0;
  for (int arm = 0; arm < 4; ++arm) {
    best = std::max(best, cross - at(row + kDown[arm], col + kAcross[arm]));
  }
  return best;
}

}  // namespace

int main() {
  std::cin >> rows >> cols;
  grid.assign(rows, std::vector<int>(cols));
  for (auto& row : grid) {
    for (int& value : row) std::cin >> value;
  }
  int best = 0;
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      best = std::max({best, best_path(row, col, 4), best_t(row, col)});
    }
  }
  std::cout << best << '\n';
}
