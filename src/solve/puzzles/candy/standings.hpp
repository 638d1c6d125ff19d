#pragma once

#include <optional>
#include <vector>

#include "base/leaderboard.hpp"
#include "solve/puzzles/candy/sieves.hpp"

namespace gridmax::candy {

/// The two cells, in reading order.
using Swap = Box;

/// Ranks the swaps. After one, the longest run is either one that it *made*, through one of its two
/// cells, or what is *left* of an old run. The two kinds are reported apart, in any order.
class Standings {
 public:
  /// No run is longer than `longest_side`.
  Standings(int top, int longest_side);

  /// What is still of interest among the runs that end in `row`, or in the row above.
  [[nodiscard]] Wanted wanted(int row) const;
  void note_made_run(Cell gap, Cell source, Box run);
  void note_old_run(Box run);

  /// It needs the first swaps of the board, in reading order.
  [[nodiscard]] bool wants_swaps() const { return first_swaps_.size() < swaps_.places() + spare_; }
  void note_swap(Swap swap) { first_swaps_.push_back(swap); }

  /// Cuts a list that would take long to finish.
  void hurry();

  /// Throws InputError if there is no swap.
  Solution finish();

 private:
  // A swap breaks at most four runs, so one of the five longest stays whole.
  static constexpr int kRunsKept = 5;

  int top_;
  std::size_t spare_;  // how many swaps can touch one run
  Leaderboard<Swap> swaps_;
  Leaderboard<Box> old_runs_{kRunsKept};
  std::vector<Swap> first_swaps_;
  Box best_made_run_{{1, 1}, {1, 1}};  // by the best swap so far
};

}  // namespace gridmax::candy
