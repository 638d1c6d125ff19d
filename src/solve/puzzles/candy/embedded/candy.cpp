// An ordinary solution: it makes every swap, and measures the whole board after each.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

namespace {

int n = 0;
std::vector<std::string> board;

int longest_run() {
  int best = 1;
  for (int line = 0; line < n; ++line) {
    int across = 1;
    int down = 1;
    for (int at = 1; at < n; ++at) {
      across = board[line][at] == board[line][at - 1] ? across + 1 : 1;
      down = board[at][line] == board[at - 1][line] ? down + 1 : 1;
      best = std::max({best, across, down});
    }
  }
  return best;
}

int after_swap(char& one, char& other) {
  if (one == other) return 0;
  std::swap(one, other);
  const int run = longest_run();
  std::swap(other, one);
  return run;
}

}  // namespace

int main() {
  std::cin >> n;
  board.resize(n);
  for (std::string& row : board) std::cin >> row;
  int best = 0;
  for (int row = 0; row < n; ++row) {
    for (int col = 0; col < n; ++col) {
      if (col + 1 < n) best = std::max(best, after_swap(board[row][col], board[row][col + 1]));
      if (row + 1 < n) best = std::max(best, after_swap(board[row][col], board[row + 1][col]));
    }
  }
  std::cout << best << '\n';
}
