// The inner loops, without process start-up. The first argument of each case is an instruction set.

#include <benchmark/benchmark.h>

#include <string>

#include "base/cells.hpp"
#include "base/random.hpp"
#include "gridmax/candy.hpp"
#include "gridmax/garage.hpp"
#include "gridmax/tetromino.hpp"

namespace gridmax {
namespace {

template <class Value>
Grid<Value> random_grid(int rows, int cols, int least, int greatest) {
  Random random(1);
  Grid<Value> grid(rows, cols);
  for (Value& value : grid.values()) value = static_cast<Value>(random.between(least, greatest));
  return grid;
}

template <class Work>
void measure(benchmark::State& state, std::size_t cells, Work work) {
  const auto simd = static_cast<Simd>(state.range(0));
  state.SetLabel(std::string(name(simd)));
  if (usable_simd(simd) != simd) state.SkipWithError("this CPU lacks the instruction set");
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(work(simd));
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(cells));
}

void read_numbers(benchmark::State& state) {
  const auto grid = random_grid<int>(500, 500, 1, static_cast<int>(state.range(1)));
  std::string text = "500 500\n";
  for (const Cell cell : cells_of(grid)) {
    text += std::to_string(grid[cell]) + (cell.col == grid.cols() ? '\n' : ' ');
  }
  measure(state, grid.values().size(), [&](Simd simd) {
    Input input(text);
    input.simd = simd;
    return tetromino::read(input);
  });
}

void place_pieces(benchmark::State& state) {
  const auto board = random_grid<tetromino::Value>(500, 500, 1, 1000);
  const tetromino::Pieces pieces(static_cast<int>(state.range(1)));
  measure(state, board.values().size(),
          [&](Simd simd) { return tetromino::solve(board, pieces, {.simd = simd}); });
}

void swap_candies(benchmark::State& state) {
  const auto board = random_grid<char>(1000, 1000, 'A', 'A' + static_cast<int>(state.range(1)) - 1);
  measure(state, board.values().size(),
          [&](Simd simd) { return candy::solve(board, {.simd = simd}); });
}

void search_garage(benchmark::State& state) {
  const auto turns = static_cast<int>(state.range(1));
  const garage::Game game({random_grid<garage::Colour>(15 * turns, 15, 1, 5), 15, turns});
  measure(state, 1, [&](Simd simd) { return garage::solve(game, {.threads = 1, .simd = simd}); });
}

BENCHMARK(read_numbers)->ArgsProduct({{0, 1, 2}, {1000, 1'000'000'000}});
BENCHMARK(place_pieces)->ArgsProduct({{0, 1, 2}, {4, 8}});
BENCHMARK(swap_candies)->ArgsProduct({{0, 1, 2}, {2, 4}});
BENCHMARK(search_garage)->ArgsProduct({{0, 1, 2}, {3, 4}});

}  // namespace
}  // namespace gridmax
