#include <algorithm>
#include <array>
#include <numeric>

#include "base/settings.hpp"
#include "gridmax/garage.hpp"
#include "solve/puzzles/garage/about.hpp"
#include "solve/puzzles/garage/contest.hpp"

namespace gridmax::garage {
namespace {

using cases::Order;
using cases::Table;

constexpr int kGreatestColour = 1'000'000'000;

int reserve_rows(const Order& order) { return order.size.rows * (order.layers - 1); }

Table by_chance(Order& order) {
  return order.fill_between(1, order.colours.value_or(3 + order.choose(4)));
}

Table one_colour(Order& order) {
  const int colour = order.choose(2) == 0 ? 1 : kGreatestColour;
  return order.fill_between(colour, colour);
}

Table few_colours(Order& order) { return order.fill_between(1, 2); }

Table many_colours(Order& order) {
  return order.fill_between(1, order.size.rows + order.size.cols + 2);
}

Table all_different(Order& order) {
  Table table = order.fill_between(0, 0);
  std::iota(table.values().begin(), table.values().end(), 1);
  order.random.shuffle(table.values());
  return table;
}

Table large_colours(Order& order) {
  return order.fill_between(kGreatestColour - 2 - order.choose(3), kGreatestColour);
}

Table lookalikes(Order& order) {
  constexpr std::array kSteps{1 << 8, 1 << 16, 1 << 24, 10, 100'000'000};
  const int step = kSteps[order.choose(kSteps.size())];
  const int base = order.random.between(0, 2);
  return order.fill([&](Cell /*cell*/) { return base + step * order.random.between(1, 4); });
}

Table checkerboard(Order& order) {
  return order.fill([](Cell cell) { return 1 + (cell.row + cell.col) % 2; });
}

// Each garage's worth has a colour of its own, so the best play digs through the whole reserve.
Table layers(Order& order) {
  const int rarity = 4 + 4 * order.choose(3);
  return order.fill([&](Cell cell) {
    return order.random.one_in(rarity) ? order.random.between(1, order.layers + 1)
                                       : 1 + (cell.row - 1) / order.size.rows;
  });
}

// Cars tend to repeat the one above, so groups are tall and meet their like in the reserve.
Table towers(Order& order) {
  Table table = order.fill_between(1, 4 + order.choose(3));
  for (const Cell cell : cells_of(table)) {
    if (cell.row > 1 && !order.random.one_in(3)) table[cell] = table[{cell.row - 1, cell.col}];
  }
  return table;
}

// One thin group that turns back on itself, among cars of other colours.
Table winding(Order& order) {
  const int others = order.size.rows + order.size.cols;
  Table table = order.fill_between(2, 2 + others);
  const Box garage{{reserve_rows(order) + 1, 1}, table.box().last};
  const auto is_group = [&](Cell cell) { return garage.contains(cell) && table[cell] == 1; };
  const int row = order.random.between(garage.first.row, garage.last.row);
  std::vector<Cell> trail{{row, order.random.between(1, order.size.cols)}};
  while (!trail.empty()) {
    table[trail.back()] = 1;
    std::vector<Cell> ways;
    for (const Cell next : neighbours(trail.back())) {
      const auto around = neighbours(next);
      if (!garage.contains(next) || is_group(next)) continue;
      if (std::count_if(around.begin(), around.end(), is_group) == 1) ways.push_back(next);
    }
    if (ways.empty()) {
      trail.pop_back();
    } else {
      trail.push_back(order.random.pick(ways));
    }
  }
  return table;
}

// A corner of the garage holds the only group of more than one car.
Table corner(Order& order) {
  Table table = all_different(order);
  const bool left = order.choose(2) == 0;
  const bool top = order.choose(2) == 0;
  const int arms = 1 + order.choose(3);  // a bit for the row, and one for the column
  const Cell at{top ? reserve_rows(order) + 1 : table.rows(), left ? 1 : table.cols()};
  if ((arms & 1) != 0) table[{at.row, at.col + (left ? 1 : -1)}] = table[at];
  if ((arms & 2) != 0) table[{at.row + (top ? 1 : -1), at.col}] = table[at];
  return table;
}

// Plays backwards: draws a winning group, then breaks it with lone cars that lift its columns.
Table broken_winner(Order& order, int breaks) {
  const int rows = order.size.rows;
  const int cols = order.size.cols;
  Table table =
      order.random.one_in(2) ? order.fill_between(1, 3 + cols / 3) : order.fill([&](Cell cell) {
        return (cell.row + cell.col) / 2 * cols +
               cell.col;  // upright pairs, each worth more than a car
      });
  std::int64_t fresh = std::int64_t{table.rows() + cols} * cols + 5;
  const int floor = table.rows() - order.random.between(0, rows / 4);
  const int mast = order.random.one_in(2) ? 1 : cols;
  for (int col = 1; col <= cols; ++col) table[{floor, col}] = fresh;
  for (int row = table.rows() - rows + 1; row <= floor; ++row) table[{row, mast}] = fresh;

  for (; breaks > 0; --breaks) {
    const int col = order.random.between(1, cols);
    const int row = order.random.between(floor, table.rows());
    for (int above = 1; above < row; ++above) table[{above, col}] = table[{above + 1, col}];
    table[{row, col}] = ++fresh;
  }
  return table;
}

// How many moves look better than each of the best play's first `turns`, at the least.
std::ptrdiff_t temptations(const Table& table, int height, int turns) {
  Game game(Board{cases::converted<Colour>(table), height});
  std::ptrdiff_t least = std::ssize(table.values());
  for (const Move& played : solve(game, {.threads = 1}).moves) {
    if (turns-- == 0) break;
    const std::vector<Move> moves = game.moves();
    least = std::min(least, std::count_if(moves.begin(), moves.end(), [&](const Move& move) {
                       return move.gain > played.gain;
                     }));
    game.play(played.cells.front());
  }
  return least;
}

Table poor_start(Order& order) {
  constexpr int kAttempts = 24;
  const int breaks = 1 + order.choose(2);
  Table best = broken_winner(order, breaks);
  if (std::max(order.size.rows, order.size.cols) > kContestSide) return best;  // too slow to check
  std::ptrdiff_t most = temptations(best, order.size.rows, breaks);
  for (int attempt = 1; attempt < kAttempts; ++attempt) {
    Table table = attempt % 2 == 0 ? broken_winner(order, breaks) : order.fill_between(1, 4);
    const std::ptrdiff_t count = temptations(table, order.size.rows, breaks);
    if (count > most) best = std::move(table);
    most = std::max(most, count);
  }
  return best;
}

int layers_for(const Settings& settings) {
  return SettingsReader(about(), settings).integer("turns", 1, kMaxTurns).value_or(kContestTurns);
}

}  // namespace

const cases::Generator& generator() {
  static const cases::Generator generator{
      .usual = {.max_side = kContestSide,
                .layers = kContestTurns,
                .least = 1,
                .greatest = kGreatestColour},
      .max_side = kMaxSide,
      .max_colours = kGreatestColour,
      .random = by_chance,
      .patterns =
          {{"one-colour",
            {"every turn clears the garage", "턴마다 차고가 모두 비워짐"},
            one_colour},
           {"few-colours", {"two colours", "두 가지 색"}, few_colours},
           {"many-colours", {"most cars are alone", "차 대부분이 혼자 있음"}, many_colours},
           {"large-colours",
            {"neighbouring numbers near 10^9", "10^9 근처의 이웃한 번호들"},
            large_colours},
           {"lookalikes",
            {"colours that share their low bits or digits", "아래 비트나 아랫자리가 같은 색들"},
            lookalikes},
           {"layers",
            {"the best play digs through the whole reserve",
             "최선의 수순이 대기 중인 차를 끝까지 씀"},
            layers},
           {"towers",
            {"tall groups, with their colour above them in the reserve",
             "세로로 긴 무리와, 그 위에서 대기하는 같은 색"},
            towers},
           {"winding",
            {"one thin group that turns back on itself", "구불구불 꺾이는 가느다란 무리 하나"},
            winding},
           {"corner",
            {"the only group is in a corner, each in turn",
             "하나뿐인 무리가 네 구석에 차례로 놓임"},
            corner,
            2},
           {"poor-start",
            {"the best play starts with one or two poor moves",
             "최선의 수순이 점수가 낮은 한두 수로 시작함"},
            poor_start},
           {"checkerboard",
            {"slow: two colours, and every car alone", "느림: 두 가지 색이고 모든 차가 혼자 있음"},
            checkerboard},
           {"all-different",
            {"slowest: no bound can cut the search", "가장 느림: 가지치기가 통하지 않음"},
            all_different}},
      .layers = layers_for};
  return generator;
}

}  // namespace gridmax::garage
