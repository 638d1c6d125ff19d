#include "solve/puzzles/garage/misreading.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/cells.hpp"
#include "base/text.hpp"

namespace gridmax::garage {
namespace {

using cases::Table;
using Group = std::vector<Cell>;
using Refill = Misreading::Refill;
using Scan = Misreading::Scan;

constexpr std::int64_t kGap = -1;

class MisreadGame {
 public:
  MisreadGame(const Misreading& reading, int height) : reading_(reading), height_(height) {}

  /// The totals of the plays that the reading would try.
  void explore(const Table& cars, int turns, Score score, std::set<Score>& totals) const {
    const std::vector<Group> groups = choices(cars);
    if (groups.empty()) totals.insert(reading_.needs_three_moves ? 0 : score);
    Score biggest = 0;
    for (const Group& group : groups) biggest = std::max(biggest, gain(group));
    if (turns == 1 && !groups.empty()) totals.insert(score + biggest);
    for (const Group& group : groups) {
      if (turns == 1 || (reading_.greedy && gain(group) < biggest)) continue;
      explore(cleared(cars, group), turns - 1, score + gain(group), totals);
    }
  }

 private:
  [[nodiscard]] Score gain(const Group& group) const {
    const Box box = bounding_box(group);
    return reading_.gain(std::ssize(group), box.rows(), box.cols());
  }

  [[nodiscard]] std::vector<Cell> in_order(Box box) const {
    std::vector<Cell> cells;
    for (const Cell cell : cells_of(box)) cells.push_back(cell);
    if (reading_.scan == Scan::down) return cells;
    std::sort(cells.begin(), cells.end(), [&](Cell one, Cell other) {
      return reading_.scan == Scan::up
                 ? std::pair(-one.row, one.col) < std::pair(-other.row, other.col)
                 : std::pair(one.col, -one.row) < std::pair(other.col, -other.row);
    });
    return cells;
  }

  [[nodiscard]] std::vector<Group> choices(Table cars) const {
    constexpr std::int64_t kSeen = -2;
    const auto lowest = [&](int rows) { return Box{{cars.rows() - rows + 1, 1}, cars.box().last}; };
    const Box reach = lowest(reading_.rows_reached(height_));
    std::vector<Group> groups;
    for (const Cell start : in_order(reading_.picks_in_reserve ? reach : lowest(height_))) {
      const std::int64_t colour = std::exchange(cars[start], kSeen);
      if (colour == kSeen || (colour == kGap && !reading_.gaps_are_cars)) continue;
      Group group{start};
      for (std::size_t next = 0; next < group.size(); ++next) {
        const auto [row, col] = group[next];
        for (const Cell cell : cells_of(Box{{row - 1, col - 1}, {row + 1, col + 1}})) {
          const char step = "\0U\0L\0R\0D\0"[3 * (cell.row - row + 1) + cell.col - col + 1];
          if (step == 0 ? !reading_.corners_join : !contains(reading_.steps, {&step, 1})) continue;
          if (!reach.contains(cell) || cars[cell] != colour) continue;
          cars[cell] = kSeen;
          group.push_back(cell);
        }
      }
      if (reading_.singles || group.size() > 1) groups.push_back(std::move(group));
    }
    return groups;
  }

  [[nodiscard]] Table cleared(Table cars, Group group) const {
    std::sort(group.begin(), group.end());
    if (reading_.refill == Refill::gaps_lowest_first) std::reverse(group.begin(), group.end());
    for (Cell gap : group) {
      const Cell waiting{cars.rows() - height_, gap.col};
      if (reading_.refill == Refill::gaps_lowest_first ||
          reading_.refill == Refill::gaps_highest_first) {
        cars[gap] = cars[waiting];
        gap = waiting;
      }
      const int top = reading_.refill == Refill::nothing_falls ? gap.row
                      : reading_.refill == Refill::never       ? waiting.row + 1
                                                               : 1;
      for (; gap.row > top; --gap.row) cars[gap] = cars[{gap.row - 1, gap.col}];
      cars[gap] = kGap;
    }
    return cars;
  }

  const Misreading& reading_;
  int height_;
};

void reverse_top_rows(Table& table, int rows) {
  for (const Cell cell : cells_of(Box{{1, 1}, {rows / 2, table.cols()}})) {
    std::swap(table[cell], table[{rows + 1 - cell.row, cell.col}]);
  }
}

}  // namespace

std::vector<Score> Misreading::answers(Table table) const {
  if (misread != nullptr) misread(table);
  std::set<Score> totals;
  MisreadGame(*this, table.rows() / kContestTurns).explore(table, turns, 0, totals);
  return {greedy ? totals.begin() : std::prev(totals.end()), totals.end()};
}

void reverse_reserve(Table& table) { reverse_top_rows(table, table.rows() / 3 * 2); }
void turn_upside_down(Table& table) { reverse_top_rows(table, table.rows()); }

std::vector<Misreading> entering_the_reserve(const Misreading& base) {
  std::vector<Misreading> readings;
  using Rows = decltype(Misreading::rows_reached);
  for (const Rows rows : std::initializer_list<Rows>{[](int height) { return 3 * height; },
                                                     [](int height) { return 2 * height; },
                                                     [](int height) { return height + 1; }}) {
    for (const int style : {0, 1, 2}) {
      Misreading& reading = readings.emplace_back(base);
      reading.rows_reached = rows;
      reading.gaps_are_cars = style == 1;
      reading.picks_in_reserve = style == 2;
    }
  }
  return readings;
}

}  // namespace gridmax::garage
