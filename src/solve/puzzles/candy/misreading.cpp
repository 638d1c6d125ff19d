#include "solve/puzzles/candy/misreading.hpp"

#include <algorithm>
#include <utility>

#include "base/cells.hpp"
#include "base/text.hpp"

namespace gridmax::candy {
namespace {

using cases::Table;
using Way = Misreading::Way;
using Scope = Misreading::Scope;

bool holds(Way set, Way way) { return (set & way) != 0; }

class Measure {
 public:
  Measure(const Misreading& reading, const Table& board) : reading_(reading), board_(board) {}

  [[nodiscard]] Score longest() const { return longest_; }

  void whole_board() {
    for (const Way way : {Way::across, Way::down}) {
      int count = 1;
      for (int number = 1; number <= (way == Way::across ? board_.rows() : board_.cols());
           ++number) {
        count = line(way, {number, number}, holds(reading_.carries_count, way) ? count : 1);
      }
    }
  }

  void after_swap(Cell from, Cell to) {
    if (reading_.scope == Scope::board) return whole_board();
    const Way along = from.row == to.row ? Way::across : Way::down;
    for (const Cell cell : {from, to}) {
      for (const Way way : {Way::across, Way::down}) {
        if (way == along && reading_.scope == Scope::crossing_lines) continue;
        line(way, cell);
      }
    }
  }

 private:
  // Measures the line through `cell`, and returns the count at its end.
  int line(Way way, Cell cell, int count = 1) {
    if (!holds(reading_.measures, way)) return count;
    const bool across = way == Way::across;
    const int length = across ? board_.cols() : board_.rows();
    const auto at = [&](int place) {
      return board_[across ? Cell{cell.row, place} : Cell{place, cell.col}];
    };
    const int touched = across ? cell.col : cell.row;
    for (int last = 1; last <= length; ++last) {
      if (last < length && at(last) == at(last + 1)) {
        ++count;
        continue;
      }
      const bool dropped = last == length && holds(reading_.drops_last_run, way);
      const bool ignored =
          reading_.scope == Scope::touched_runs && (last < touched || last - count >= touched);
      if (!dropped && !ignored) longest_ = std::max<Score>(longest_, count);
      if (last < length && !holds(reading_.never_resets, way)) count = 1;
    }
    return count;
  }

  const Misreading& reading_;
  const Table& board_;
  Score longest_ = 0;
};

std::pair<Cell, Cell> swap_named(char letter, Cell cell) {
  if (letter == 'd') return {{cell.col, cell.row}, {cell.col + 1, cell.row}};
  return {cell, neighbours(cell)[std::string_view("ULRD").find(letter)]};
}

}  // namespace

Score Misreading::answer(Table board) const {
  Measure measure(*this, board);
  if (measures_first) measure.whole_board();
  for (const std::string_view pass : split(passes, '|')) {
    for (const Cell cell : cells_of(board)) {
      for (const char letter : pass) {
        const auto [from, to] = swap_named(letter, cell);
        if (!board.contains(from) || !board.contains(to)) continue;
        if (board[from] == board[to] && !swaps_equal_colours) continue;
        if (skips != nullptr && skips(from, to, board.box())) continue;
        std::swap(board[from], board[to]);
        measure.after_swap(from, to);
        if (!holds(leaves_swaps, from.row == to.row ? across : down)) {
          std::swap(board[from], board[to]);
        }
      }
    }
  }
  return measure.longest();
}

}  // namespace gridmax::candy
