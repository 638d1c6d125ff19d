// An ordinary solution: it tries every group on each turn.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

namespace {

constexpr int kTurns = 3;
constexpr int kLargest = 15;

// By column, then from the floor up.
using Garage = std::array<std::array<int, kTurns * kLargest>, kLargest>;
using Seen = std::array<std::array<bool, kLargest>, kLargest>;

struct Car {
  int col;
  int row;
};

int n = 0;

void find_group(const Garage& cars, Car start, Seen& seen, std::vector<Car>& group) {
  group.assign(1, start);
  seen[start.col][start.row] = true;
  for (std::size_t next = 0; next < group.size(); ++next) {
    const Car car = group[next];
    for (const Car step : {Car{0, 1}, Car{1, 0}, Car{0, -1}, Car{-1, 0}}) {
      const int col = car.col + step.col;
      const int row = car.row + step.row;
      if (col < 0 || col >= n || row < 0 || row >= n || seen[col][row]) continue;
      if (cars[col][row] != cars[car.col][car.row]) continue;
      seen[col][row] = true;
      group.push_back({col, row});
    }
  }
}

int gain_of(const std::vector<Car>& group) {
  Car low = group[0];
  Car high = group[0];
  for (const Car car : group) {
    low = {std::min(low.col, car.col), std::min(low.row, car.row)};
    high = {std::max(high.col, car.col), std::max(high.row, car.row)};
  }
  const int area = (high.col - low.col + 1) * (high.row - low.row + 1);
  return static_cast<int>(group.size()) + area;
}

Garage without(Garage cars, const std::vector<Car>& group) {
  for (const Car car : group) cars[car.col][car.row] = 0;
  for (auto& column : cars)
    std::fill(std::remove(column.begin(), column.end(), 0), column.end(), 0);
  return cars;
}

int best_total(const Garage& cars, int turns) {
  Seen seen{};
  std::vector<Car> group;
  int best = 0;
  for (int col = 0; col < n; ++col) {
    for (int row = 0; row < n; ++row) {
      if (seen[col][row]) continue;
      find_group(cars, {col, row}, seen, group);
      const int rest = turns > 1 ? best_total(without(cars, group), turns - 1) : 0;
      best = std::max(best, gain_of(group) + rest);
    }
  }
  return best;
}

}  // namespace

int main() {
  std::cin >> n;
  Garage cars{};
  for (int row = kTurns * n - 1; row >= 0; --row) {
    for (int col = 0; col < n; ++col) std::cin >> cars[col][row];
  }
  std::cout << best_total(cars, kTurns) << '\n';
}
