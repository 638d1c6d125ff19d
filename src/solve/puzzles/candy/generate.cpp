#include <algorithm>
#include <array>
#include <string>

#include "gridmax/candy.hpp"
#include "solve/puzzles/candy/contest.hpp"

namespace gridmax::candy {
namespace {

// NOLINTBEGIN(bugprone-signed-char-misuse): the letters are ASCII

using cases::Order;
using cases::Table;

constexpr std::string_view kContestLetters = "CPZY";
constexpr std::string_view kAllLetters = "CPZYABDEFGHIJKLMNOQRSTUVWX";

// Patterns that check their work make fewer attempts on larger boards.
int attempts_for(const Order& order, int most) {
  return std::clamp(1'000'000 / order.size.rows / order.size.cols, 1, most);
}

std::string shuffled_letters(Order& order) {
  std::string letters(kContestLetters);
  order.random.shuffle(letters);
  return letters;
}

Table of_letters(Order& order, std::string_view letters) {
  Table table = order.fill([&](Cell /*cell*/) { return order.random.pick(letters); });
  if (cases::is_one_colour(table)) table[{1, 1}] = letters[table[{1, 1}] == letters[0] ? 1 : 0];
  return table;
}

Table by_chance(Order& order) {
  return of_letters(order, kAllLetters.substr(0, order.colours.value_or(kContestLetters.size())));
}

Table few_colours(Order& order) {
  return of_letters(order, shuffled_letters(order).substr(0, 2 + order.choose(2)));
}

Table odd_one_out(Order& order) {
  const std::string letters = shuffled_letters(order);
  Table table = order.fill_between(letters[0], letters[0]);
  table.values()[order.choose(order.size.rows * order.size.cols)] = letters[1];
  return table;
}

// Only the swaps along the block's sides are legal, and each breaks the longest runs that it meets.
Table block(Order& order) {
  const std::string letters = shuffled_letters(order);
  const Cell corner{1 + order.choose(2), 1 + order.choose(2)};
  const Box inside{corner, {corner.row + order.size.rows - 2, corner.col + order.size.cols - 2}};
  return order.fill([&](Cell cell) { return letters[inside.contains(cell) ? 1 : 0]; });
}

// No two neighbours match, and no swap makes a run of three.
Table quiet(Order& order) {
  const std::string letters = shuffled_letters(order);
  return order.fill([&](Cell cell) { return letters[(cell.row + 2 * cell.col) % 4]; });
}

Solution solved(const Table& table, int top = 0) {
  return solve(cases::converted<char>(table), {.top = top});
}

// Copies candies onto their neighbours while the answer stays low. That leaves many runs which
// just fail to join, so any program that counts too freely counts too many.
Table near_misses(Order& order) {
  const int limit = 2 + order.choose(3);
  Table table = quiet(order);
  for (int left = attempts_for(order, 12 * order.size.rows * order.size.cols); left > 0; --left) {
    const int row = order.random.between(1, table.rows());
    const Cell cell{row, order.random.between(1, table.cols())};
    const Cell near = order.random.pick(neighbours(cell));
    const bool copies = table.contains(near) && order.random.one_in(2);
    const auto old =
        std::exchange(table[cell], copies ? table[near] : order.random.pick(kContestLetters));
    if (cases::is_one_colour(table) || solved(table).score > limit) table[cell] = old;
  }
  return table;
}

/// Where the candy that completes a run comes from.
enum class Donor { above, below, before, after, none };

struct Plant {
  Donor donor;
  int line;   // 0 for the first row, 1 for the last, 2 for one between
  int reach;  // a bit for reaching the left edge, and one for the right
};

// Writes the run along a row, and returns its length.
int plant_run(Table& table, const Plant& plant, Random& random) {
  const int row = plant.line == 0   ? 1
                  : plant.line == 1 ? table.rows()
                                    : random.between(2, table.rows() - 1);
  Donor donor = plant.donor;
  if (donor == Donor::above && row == 1) donor = Donor::below;
  if (donor == Donor::below && row == table.rows()) donor = Donor::above;
  const bool along = donor == Donor::before || donor == Donor::after;

  const int least = std::min(along ? 4 : 3, table.cols());
  const int spare = table.cols() - least;
  const int left =
      (plant.reach & 1) != 0 || spare == 0 ? 1 : 1 + random.between(1, (spare + 1) / 2);
  const int latest = std::max(table.cols() - 1, left + least - 1);
  const int right =
      (plant.reach & 2) != 0 ? table.cols() : random.between(left + least - 1, latest);
  const int hole = donor == Donor::before ? left + 1
                   : donor == Donor::after
                       ? right - 1
                       : random.pick(std::array{left, right, random.between(left + 1, right - 1)});

  const char colour = random.pick(kContestLetters);
  const auto other_colour = [&] {
    return kContestLetters[(kContestLetters.find(colour) + random.between(1, 3)) % 4];
  };
  for (const Cell cell : cells_of(Box{{row - 1, left - 2}, {row + 1, right + 2}})) {
    if (table.contains(cell) && table[cell] == colour) table[cell] = other_colour();
  }
  for (int col = left; col <= right; ++col) table[{row, col}] = colour;
  if (donor != Donor::none) table[{row, hole}] = other_colour();
  if (donor == Donor::above) table[{row - 1, hole}] = colour;
  if (donor == Donor::below) table[{row + 1, hole}] = colour;
  return right - left + (along ? 0 : 1);
}

Table planted(Order& order) {
  constexpr int kSmallBoard = 36;  // above this, chance seldom leaves one winner
  const bool upright = order.choose(2) == 1;
  const auto donor = static_cast<Donor>(order.choose(5));
  const int line = order.choose(3);
  const Plant plant{donor, line, order.choose(4)};

  Table table;
  for (int left = attempts_for(order, 100); left > 0; --left) {
    const bool noisy = left > 10 && order.size.rows * order.size.cols <= kSmallBoard;
    table = noisy ? of_letters(order, kContestLetters) : quiet(order);
    if (upright) table = cases::transposed(table);
    const int length = plant_run(table, plant, order.random);
    if (upright) table = cases::transposed(table);
    const Solution best = solved(table, 2);
    if (best.score == length && (donor == Donor::none || best.top.back().score < length)) break;
  }
  return table;
}

// NOLINTEND(bugprone-signed-char-misuse)

}  // namespace

const cases::Generator& generator() {
  static const cases::Generator generator{
      .usual = {.min_side = 3,
                .max_side = 50,
                .letters = kContestLetters,
                .needs_two_colours = true},
      .max_side = kMaxSide,
      .max_colours = kAllLetters.size(),
      .random = by_chance,
      .patterns = {
          {"few-colours", {"two colours, or three", "두세 가지 색"}, few_colours},
          {"odd-one-out", {"one colour, but for one candy", "사탕 하나만 색이 다름"}, odd_one_out},
          {"block",
           {"a block in a corner, so few swaps are legal", "구석에 한 덩어리. 바꿀 곳이 적음"},
           block,
           2},
          {"planted",
           {"one winning swap; 120 seeds give each direction and edge",
            "정답 교환이 하나. 시드 120개로 모든 방향과 가장자리가 나옴"},
           planted,
           3},
          {"near-misses",
           {"many runs that just fail to join", "이어질 듯 이어지지 않는 줄이 많음"},
           near_misses},
          {"quiet",
           {"slowest: every swap is legal, and none is good",
            "가장 느림: 어디든 바꿀 수 있지만 좋은 교환이 없음"},
           quiet}}};
  return generator;
}

}  // namespace gridmax::candy
