#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gridmax/cases.hpp"
#include "gridmax/grid.hpp"

namespace gridmax::cases {

/// Any puzzle's input, reserve included. A letter is held as its code.
using Table = Grid<std::int64_t>;

/// The inputs of a contest, or the usual ones of a puzzle that has none.
struct Limits {
  int min_side = 1;
  int max_side = 1;
  bool square = true;  ///< The size line is then one number.
  int layers = 1;      ///< The table has this many rows for each that the size line counts.
  std::int64_t least = 0;
  std::int64_t greatest = 0;
  std::string_view letters{};  ///< If there are any, cells are these and not numbers.
  bool needs_two_colours = false;

  [[nodiscard]] Size size_of(const Table& table) const {
    return {table.rows() / layers, table.cols()};
  }
};

bool is_one_colour(const Table& table);

std::string size_line(Size size, const Limits& limits);
std::string rows_text(const Table& table, const Limits& limits);
inline std::string to_text(const Table& table, const Limits& limits) {
  return size_line(limits.size_of(table), limits) + rows_text(table, limits);
}

template <class To, class From>
Grid<To> converted(const Grid<From>& grid) {
  return {grid.rows(), grid.cols(), std::vector<To>(grid.values().begin(), grid.values().end())};
}

Table transposed(const Table& table);

}  // namespace gridmax::cases
