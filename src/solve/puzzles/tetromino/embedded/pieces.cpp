// An ordinary solution: it adds up each shape in each place.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

// Every orientation. An X is a cell, and a slash starts a row.
const char* const kDrawings = "XX/XX";

struct Cell {
  int row;
  int col;
};

std::vector<Cell> cells_of(const std::string& drawing) {
  std::vector<Cell> cells;
  Cell at{0, 0};
  for (const char mark : drawing) {
    if (mark == 'X') cells.push_back(at);
    at = mark == '/' ? Cell{at.row + 1, 0} : Cell{at.row, at.col + 1};
  }
  return cells;
}

}  // namespace

int main() {
  int rows = 0;
  int cols = 0;
  std::cin >> rows >> cols;
  std::vector<std::vector<int>> grid(rows, std::vector<int>(cols));
  for (auto& row : grid) {
    for (int& value : row) std::cin >> value;
  }
  int best = 0;
  std::istringstream drawings(kDrawings);
  for (std::string drawing; drawings >> drawing;) {
    const std::vector<Cell> cells = cells_of(drawing);
    const int height = cells.back().row + 1;
    const int width = static_cast<int>(std::min(drawing.find('/'), drawing.size()));
    for (int top = 0; top + height <= rows; ++top) {
      for (int left = 0; left + width <= cols; ++left) {
        int sum = 0;
        for (const Cell cell : cells) sum += grid[top + cell.row][left + cell.col];
        best = std::max(best, sum);
      }
    }
  }
  std::cout << best << '\n';
}
