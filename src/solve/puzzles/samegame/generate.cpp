#include "solve/puzzles/samegame/generate.hpp"

#include "gridmax/samegame.hpp"

namespace gridmax::samegame {
namespace {

using cases::Order;
using cases::Table;

constexpr int kUsualColours = 5;

Table by_chance(Order& order) {
  return order.fill_between(1, order.colours.value_or(kUsualColours));
}
Table one_colour(Order& order) { return order.fill_between(1, 1); }
Table few_colours(Order& order) { return order.fill_between(1, 2 + order.choose(2)); }
Table many_colours(Order& order) { return order.fill_between(1, kMaxColours); }

Table checkerboard(Order& order) {
  return order.fill([](Cell cell) { return 1 + (cell.row + cell.col) % 2; });
}

}  // namespace

const cases::Generator& generator() {
  static const cases::Generator generator{
      .usual =
          {.min_side = 5, .max_side = 15, .square = false, .least = 1, .greatest = kMaxColours},
      .max_side = kMaxSide,
      .max_colours = kMaxColours,
      .random = by_chance,
      .patterns = {{"one-colour", {"one move clears the board", "한 수에 판이 비워짐"}, one_colour},
                   {"few-colours", {"two colours, or three", "두세 가지 색"}, few_colours},
                   {"many-colours",
                    {"16 colours, so that much is left over", "16가지 색이라 남는 칸이 많음"},
                    many_colours},
                   {"checkerboard", {"no move at all", "둘 수 있는 수가 없음"}, checkerboard}}};
  return generator;
}

}  // namespace gridmax::samegame
