// Passes down the board once, with three rows in hand, and tells the standings of the long runs.

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "base/one_move.hpp"
#include "base/refuse.hpp"
#include "gridmax/candy.hpp"
#include "solve/puzzles/candy/format.hpp"
#include "solve/puzzles/candy/rules.hpp"
#include "solve/puzzles/candy/standings.hpp"
#include "solve/reader/board_reader.hpp"
#include "solve/search/budget.hpp"

namespace gridmax::candy {
namespace {

class Scanner {
 public:
  Scanner(int most_rows, int width, const Options& options)
      : budget_(options),
        cancel_(options.cancel),
        width_(width),
        sieves_(choose_sieves(options.simd)),
        standings_(options.top, std::max(most_rows, width)) {
    const std::vector<std::uint8_t> zeros(static_cast<std::size_t>(width) + Rows::kMargin);
    short_runs_ = {zeros, zeros, zeros, zeros};
    window_.fill(std::vector<char>(zeros.size() + Rows::kMargin));
  }

  void add_row(std::span<const char> row) {
    std::copy(row.begin(), row.end(), candies(++rows_));
    if (rows_ == 1) add_border(0, 1);
    if (rows_ > 1) scan(rows_ - 1);
  }

  Solution finish() {
    add_border(rows_ + 1, rows_);
    scan(rows_);
    scan_columns(rows_ + 1);
    return standings_.finish();
  }

 private:
  char* candies(int row) { return &window_[row % window_.size()][Rows::kMargin]; }
  Rows rows_around(int row) { return {candies(row - 1), candies(row), candies(row + 1), width_}; }
  [[nodiscard]] bool contains(Cell cell) const {
    return Box{{1, 1}, {rows_, width_}}.contains(cell);
  }
  bool holds(Cell cell, char colour) {
    return contains(cell) && candies(cell.row)[cell.col - 1] == colour;
  }

  // A row off the board that ends every column's run.
  void add_border(int row, int beside) {
    std::transform(candies(beside), candies(beside) + width_, candies(row),
                   [](char colour) { return static_cast<char>(~colour); });
  }

  // It is never cut short: until every row is seen, no swap's score is known.
  void scan(int row) {
    budget_.spend(width_);
    if (cancel_ != nullptr && *cancel_) standings_.hurry();
    if (standings_.wants_swaps()) list_swaps(row);
    scan_row(row);
    scan_columns(row);
  }

  void list_swaps(int row) {
    constexpr int kStretch = 64;
    const Rows rows = rows_around(row);
    const char* const below = row < rows_ ? rows.below : rows.here;
    for (int start = 0; start < width_ && standings_.wants_swaps(); start += kStretch) {
      if (std::memcmp(rows.here + start, rows.here + start + 1, kStretch) == 0 &&
          std::memcmp(rows.here + start, below + start, kStretch) == 0) {
        continue;
      }
      for (int col = start + 1; col <= std::min(width_, start + kStretch); ++col) {
        const char colour = rows.here[col - 1];
        if (col < width_ && rows.here[col] != colour)
          standings_.note_swap({{row, col}, {row, col + 1}});
        if (below[col - 1] != colour) standings_.note_swap({{row, col}, {row + 1, col}});
      }
    }
  }

  /// The last column of the run that goes from `first` by `step`.
  int run_end(Cell first, int step) {
    const char* const line = candies(first.row) - 1;
    const int edge = step > 0 ? width_ : 1;
    int col = first.col;
    while (col != edge && line[col + step] == line[first.col]) col += step;
    return col;
  }

  void scan_row(int row) {
    finds_.gaps.clear();
    finds_.run_starts.clear();
    sieves_.find_in_row(rows_around(row), standings_.wanted(row), finds_);
    for (const int start : finds_.run_starts) {
      standings_.note_old_run({{row, start + 1}, {row, run_end({row, start + 1}, 1)}});
    }
    for (const int gap : finds_.gaps) {
      for (const int step : {-1, 1}) fill_gap_in_row({row, gap + 1}, step);
    }
  }

  /// With the colour of the run that starts one `step` from `gap`.
  void fill_gap_in_row(Cell gap, int step) {
    const Cell near{gap.row, gap.col + step};
    const Cell far{gap.row, gap.col - step};
    if (!contains(near)) return;
    const char colour = candies(near.row)[near.col - 1];
    if (holds(gap, colour)) return;
    const int end = run_end(near, step);
    const auto note = [&](Cell source, int start) {
      standings_.note_made_run(gap, source,
                               {{gap.row, std::min(start, end)}, {gap.row, std::max(start, end)}});
    };
    if (holds(far, colour)) note(far, gap.col);
    for (const Cell source : {Cell{gap.row - 1, gap.col}, Cell{gap.row + 1, gap.col}}) {
      if (holds(source, colour)) note(source, holds(far, colour) ? run_end(far, -step) : gap.col);
    }
  }

  void scan_columns(int row) {
    // Bytes are twice as quick, and serve while two runs and a gap are sure to fit one.
    constexpr int kRowsBetweenChecks = 32;
    constexpr int kLongestShortRun = 127 - kRowsBetweenChecks;
    const auto& lengths = short_runs_.length;
    if (long_runs_.length.empty() && row % kRowsBetweenChecks == 0 &&
        *std::max_element(lengths.begin(), lengths.begin() + width_) > kLongestShortRun) {
      const auto widened = [](const std::vector<std::uint8_t>& bytes) {
        return std::vector<std::uint16_t>(bytes.begin(), bytes.end());
      };
      long_runs_ = {widened(lengths), widened(short_runs_.sources), widened(short_runs_.beyond),
                    widened(short_runs_.next_beyond)};
    }
    if (long_runs_.length.empty()) {
      scan_columns(row, short_runs_, sieves_.short_runs);
    } else {
      scan_columns(row, long_runs_, sieves_.long_runs);
    }
  }

  template <class Length>
  void scan_columns(int row, ColumnRuns<Length>& runs, ColumnSieve<Length> sieve) {
    columns_.clear();
    if (row > 1) sieve.find(runs, rows_around(row), standings_.wanted(row), columns_);
    for (const int at : columns_) {
      const Box run{{row - runs.length[at], at + 1}, {row - 1, at + 1}};
      standings_.note_old_run(run);
      fill_gap_above(run, runs.sources[at], runs.beyond[at]);
      fill_gap_below(run);
    }
    sieve.advance(runs, rows_around(row));
  }

  void fill_gap_above(Box run, int sources, int beyond) {
    const Cell gap{run.first.row - 1, run.first.col};
    if (beyond > 0) standings_.note_made_run(gap, {gap.row - 1, gap.col}, {gap, run.last});
    for (const auto& [flag, step] : {std::pair{kLeftSource, -1}, {kRightSource, 1}}) {
      const Cell source{gap.row, gap.col + step};
      if ((sources & flag) == 0 || !contains(source)) continue;
      standings_.note_made_run(gap, source, {{gap.row - beyond, gap.col}, run.last});
    }
  }

  // If the colour goes on below the gap, that run reports the two joined when it ends.
  void fill_gap_below(Box run) {
    const auto [row, col] = Cell{run.last.row + 1, run.last.col};
    for (const Cell source : {Cell{row, col - 1}, Cell{row, col + 1}, Cell{row + 1, col}}) {
      if (!holds(source, candies(row - 1)[col - 1])) continue;
      standings_.note_made_run({row, col}, source, {run.first, {row, col}});
    }
  }

  Budget budget_;
  const std::atomic<bool>* cancel_;
  int width_;
  int rows_ = 0;
  Sieves sieves_;
  Standings standings_;
  std::array<std::vector<char>, 3> window_;
  ColumnRuns<std::uint8_t> short_runs_;
  ColumnRuns<std::uint16_t> long_runs_;  // once some run is long
  RowFinds finds_;
  std::vector<int> columns_;
};

}  // namespace

Solution solve(const Board& board, const Options& options) {
  check(board);
  // It always finishes, so a known play has only to be legal.
  if (!options.known.empty()) replay(board, options.known);
  Scanner scanner(board.rows(), board.cols(), options);
  for (int row = 1; row <= board.rows(); ++row) scanner.add_row(board.row(row));
  return scanner.finish();
}

Solution solve_stream(const Input& input, const Options& options) {
  if (!options.known.empty()) return solve(read(input), options);
  reader::BoardReader reader(input, format());
  Scanner scanner(reader.height() > 0 ? reader.height() : kMaxSide, reader.width(), options);
  const auto add_row = [&] {
    const auto row = reader.next_row<char>();
    if (!row.empty()) scanner.add_row(row);
    return !row.empty();
  };
  return with_place(reader.place(), [&] { return scan_rows(scanner, add_row); });
}

}  // namespace gridmax::candy
