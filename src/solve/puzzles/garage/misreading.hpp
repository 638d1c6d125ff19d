#pragma once

#include <string_view>
#include <vector>

#include "gridmax/garage.hpp"
#include "solve/cases/table.hpp"

namespace gridmax::garage {

/// The game, with switches for the ways in which its rules are misread. As it stands, it is right.
struct Misreading {
  enum class Refill { falling, gaps_lowest_first, gaps_highest_first, never, nothing_falls };
  enum class Scan { down, up, by_column_up };

  Score (*gain)(Score cars, Score rows, Score cols) = [](Score cars, Score rows, Score cols) {
    return cars + rows * cols;
  };
  bool greedy = false;
  bool singles = true;
  bool needs_three_moves = false;  ///< A play that runs out of moves counts for nothing.
  bool corners_join = false;
  std::string_view steps = "ULRD";  ///< The ways in which a group spreads.
  Scan scan = Scan::down;           ///< It matters only if there are ways missing.
  int (*rows_reached)(int height) = [](int height) { return height; };  ///< From the floor.
  bool picks_in_reserve = false;
  bool gaps_are_cars = false;
  Refill refill = Refill::falling;
  int turns = kContestTurns;
  void (*misread)(cases::Table& table) = nullptr;  ///< Changes the table before the game starts.

  /// In rising order. There is one, unless it is greedy and may break ties in any way.
  [[nodiscard]] std::vector<Score> answers(cases::Table table) const;
};

void reverse_reserve(cases::Table& table);
void turn_upside_down(cases::Table& table);

/// `base`, in each style of a program whose groups go on above the garage.
std::vector<Misreading> entering_the_reserve(const Misreading& base);

}  // namespace gridmax::garage
