#include <algorithm>

#include "base/refuse.hpp"
#include "solve/puzzles/tetromino/about.hpp"
#include "solve/puzzles/tetromino/contest.hpp"

namespace gridmax::tetromino {
namespace {

using cases::Order;
using cases::Table;

constexpr int kGreatest = 1000;

Table by_chance(Order& order) { return order.fill_between(1, kGreatest); }
Table few_values(Order& order) { return order.fill_between(1, 3 + 6 * order.choose(2)); }
Table close_values(Order& order) { return order.fill_between(kGreatest - 4, kGreatest); }

Table all_equal(Order& order) {
  const int value = order.choose(2) == 0 ? kGreatest : 1;
  return order.fill_between(value, value);
}

// The four cells are at least `least`, and everything else is below it.
Table with_winner(Order& order, const Shape& shape, Cell shift, int least) {
  Table table = order.fill_between(1, least - 1);
  for (const Cell cell : shape) {
    table[{cell.row + shift.row, cell.col + shift.col}] = order.random.between(least, kGreatest);
  }
  return table;
}

Shape each_shape(Order& order) {
  const Pieces pieces;
  return pieces.shapes()[order.choose(static_cast<int>(pieces.shapes().size()))];
}

Cell room_for(const Shape& shape, Size size) {
  const Box box = bounding_box(shape);
  return {size.rows - box.rows(), size.cols - box.cols()};
}

Table corner(Order& order) {
  const Shape shape = each_shape(order);
  const Cell room = room_for(shape, order.size);
  const int corner = order.choose(4);
  return with_winner(order, shape, {corner / 2 * room.row, corner % 2 * room.col}, 600);
}

Table far_corner(Order& order) {
  const Shape shape = each_shape(order);
  return with_winner(order, shape, room_for(shape, order.size), kGreatest - 10);
}

Table planted(Order& order) {
  const Shape shape = each_shape(order);
  const Cell room = room_for(shape, order.size);
  const auto off_the_edges = [&](int spare) {
    return spare < 2 ? spare : order.random.between(1, spare - 1);
  };
  const int row = off_the_edges(room.row);
  return with_winner(order, shape, {row, off_the_edges(room.col)}, 900);
}

Table each_piece(Order& order) {
  constexpr std::uint64_t kStride = 37;  // a prime, so that a few seeds spread over many shapes
  const Pieces pieces = chosen_pieces(order.settings);
  const Shape& shape = pieces.shapes()[order.digits * kStride % pieces.shapes().size()];
  const Cell room = room_for(shape, order.size);
  if (room.row < 0 || room.col < 0) {
    throw input_error(ErrorCode::no_piece_fits, {}, order.size.rows, order.size.cols);
  }
  const int row = order.random.between(0, room.row);
  return with_winner(order, shape, {row, order.random.between(0, room.col)}, 600);
}

// The largest value is walled in by ones, so no piece wants it, and it makes every bound loose.
Table lone_peak(Order& order) {
  Table table = order.fill_between(480, 520);
  const int corner = order.choose(4);
  const Cell peak{corner / 2 == 0 ? 1 : table.rows(), corner % 2 == 0 ? 1 : table.cols()};
  for (const Cell cell : neighbours(peak)) {
    if (table.contains(cell)) table[cell] = 1;
  }
  table[peak] = kGreatest;
  return table;
}

// As many high cells as can be, with never four joined. Any shape that is not a piece, or that
// runs over an edge, or that counts a cell twice, finds four.
Table near_misses(Order& order) {
  constexpr int kLow = 100;
  Table table = order.fill_between(1, kLow);
  std::vector<Cell> cells;
  for (const Cell cell : cells_of(table)) cells.push_back(cell);
  order.random.shuffle(cells);
  for (const Cell cell : cells) {
    std::vector<Cell> joined{cell};
    for (std::size_t next = 0; next < joined.size(); ++next) {
      for (const Cell near : neighbours(joined[next])) {
        const bool is_new = std::find(joined.begin(), joined.end(), near) == joined.end();
        if (is_new && table.contains(near) && table[near] > kLow) joined.push_back(near);
      }
    }
    if (joined.size() < 4) table[cell] = order.random.between(kGreatest - 50, kGreatest);
  }
  return table;
}

// The winner is only just ahead and starts with a low cell, so a hasty bound drops it.
Table slow_start(Order& order) {
  const Shape shape = each_shape(order);
  const Cell room = room_for(shape, order.size);
  const int low = order.random.between(0, 3);
  Table table = order.fill_between(1, 5);
  for (int col = 1; col <= kContestCells; ++col) table[{1, col}] = 760;
  for (int index = 0; const Cell cell : shape) {
    table[{cell.row + room.row, cell.col + room.col}] = index++ == low ? 41 : kGreatest;
  }
  return table;
}

Table ascending(Order& order) {
  const std::int64_t last =
      std::max(std::int64_t{order.size.rows} * order.size.cols - 1, std::int64_t{1});
  std::int64_t index = 0;
  return order.fill([&](Cell /*cell*/) { return 1 + index++ * (kGreatest - 1) / last; });
}

}  // namespace

const cases::Generator& generator() {
  constexpr int kFits = kContestCells;
  static const cases::Generator generator{
      .usual = {.min_side = 4, .max_side = 500, .square = false, .least = 1, .greatest = kGreatest},
      .max_side = kMaxSide,
      .random = by_chance,
      .patterns =
          {{"few-values",
            {"one-digit values, with many ties", "한 자리 수뿐이라 동점이 많음"},
            few_values},
           {"close-values", {"every value is near 1000", "모든 수가 1000에 가까움"}, close_values},
           {"all-equal", {"all 1000, or all 1", "모두 1000이거나 모두 1"}, all_equal},
           {"planted",
            {"one winner inside; 19 seeds give each orientation",
             "정답이 안쪽에 하나. 시드 19개로 모든 모양이 나옴"},
            planted,
            kFits},
           {"corner",
            {"76 seeds put each orientation in each corner",
             "시드 76개로 모든 모양이 네 구석에 놓임"},
            corner,
            kFits},
           {"far-corner",
            {"a narrow winner at the bottom right", "오른쪽 아래의 조각이 근소하게 이김"},
            far_corner,
            kFits},
           {"near-misses",
            {"many high cells, but never four joined", "큰 수가 많지만 넷이 이어지지는 않음"},
            near_misses},
           {"slow-start",
            {"the winner has a low cell, and wins by one",
             "정답 조각에 작은 수가 있고 1 차이로 이김"},
            slow_start,
            kFits},
           {"ascending",
            {"slow: each piece beats those before it", "느림: 뒤의 조각일수록 합이 큼"},
            ascending},
           {"lone-peak",
            {"slowest: no piece wants the largest value",
             "가장 느림: 가장 큰 수가 정답에 쓰이지 않음"},
            lone_peak}},
      .variant_patterns = {{"each-piece",
                            {"one winner of --cells or --shape; seeds give each in turn",
                             "--cells나 --shape의 조각 하나가 정답. 시드마다 모양이 바뀜"},
                            each_piece}}};
  return generator;
}

}  // namespace gridmax::tetromino
