#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <ostream>
#include <string>
#include <vector>

#include "base/cells.hpp"
#include "base/random.hpp"
#include "gridmax/error.hpp"
#include "gridmax/simd.hpp"
#include "gridmax/solution.hpp"

namespace gridmax {

inline void PrintTo(const Solution& solution, std::ostream* out) {
  *out << solution.score << (solution.optimal ? " proven:" : ":");
  for (const Move& move : solution.moves) *out << ' ' << move.text << '=' << move.gain;
  for (const Hint& hint : solution.top) *out << " [" << hint.move.text << ' ' << hint.score << ']';
  if (solution.run)
    *out << " run " << to_text(std::vector{solution.run->first, solution.run->last});
}

inline void PrintTo(ErrorCode code, std::ostream* out) { *out << name(code); }

/// Every instruction set that this CPU has.
inline std::vector<Simd> usable_sets() {
  std::vector<Simd> sets;
  for (const Simd simd : {Simd::portable, Simd::avx2, Simd::avx512}) {
    if (usable_simd(simd) == simd) sets.push_back(simd);
  }
  return sets;
}

template <class Value>
Grid<Value> random_grid(Random& random, int rows, int cols, int least, int greatest) {
  Grid<Value> grid(rows, cols);
  for (Value& value : grid.values()) value = static_cast<Value>(random.between(least, greatest));
  return grid;
}

template <class Value>
Grid<Value> mirrored(const Grid<Value>& grid) {
  Grid<Value> mirror = grid;
  for (const Cell cell : cells_of(grid)) {
    mirror[cell] = grid[{cell.row, grid.cols() + 1 - cell.col}];
  }
  return mirror;
}

template <class Value>
Grid<Value> transposed(const Grid<Value>& grid) {
  Grid<Value> turned(grid.cols(), grid.rows());
  for (const Cell cell : cells_of(grid)) turned[{cell.col, cell.row}] = grid[cell];
  return turned;
}

inline Play play_of(const Solution& solution) {
  std::string text;
  for (const Move& move : solution.moves) text += move.text + ' ';
  return parse_moves(text);
}

/// The error that `work` throws, if any.
template <class Error, class Work>
std::optional<Error> thrown(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error;
  }
  return std::nullopt;
}

template <class Work>
std::optional<ErrorCode> refusal(Work work) {
  const auto error = thrown<InputError>(work);
  return error ? std::optional(error->code()) : std::nullopt;
}

template <class Work>
std::optional<IllegalMove::Reason> illegality(Work work) {
  const auto error = thrown<IllegalMove>(work);
  return error ? std::optional(error->reason()) : std::nullopt;
}

/// A file, by its path in the repository.
inline std::string file_text(const std::string& path) {
  std::ifstream file(GRIDMAX_ROOT "/" + path, std::ios::binary);
  EXPECT_TRUE(file) << path;
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace gridmax
