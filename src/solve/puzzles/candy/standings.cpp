#include "solve/puzzles/candy/standings.hpp"

#include <algorithm>
#include <utility>

#include "base/one_move.hpp"
#include "base/refuse.hpp"
#include "solve/puzzles/candy/rules.hpp"

namespace gridmax::candy {
namespace {

void keep_longer(Box& best, Box run) {
  if (length(run) > length(best) || (length(run) == length(best) && run < best)) best = run;
}

Box longest_leftover(const std::vector<Leaderboard<Box>::Entry>& old_runs, Swap swap) {
  Box best{{1, 1}, {1, 1}};
  for (const auto& [size, run] : old_runs) {
    // The swapped candies differ, so a run holds at most one of them.
    const Cell cut = run.contains(swap.first) ? swap.first : swap.last;
    if (!run.contains(cut)) {
      keep_longer(best, run);
      continue;
    }
    const Cell step = run.rows() == 1 ? Cell{0, 1} : Cell{1, 0};
    keep_longer(best, {run.first, {cut.row - step.row, cut.col - step.col}});
    keep_longer(best, {{cut.row + step.row, cut.col + step.col}, run.last});
  }
  return best;
}

// A run of n cells that ends in `row` or just above, and the swap that makes it, start no higher
// than `row` - n - 1. If that is below the bar's start, they lose a tie with it.
int least_to_pass(const Leaderboard<Box>& leaders, int row, int least) {
  const auto& bar = leaders.bar();
  if (!bar) return least;
  const auto score = static_cast<int>(bar->score);
  return std::max(least, score + (row - score - 1 > bar->key.first.row ? 1 : 0));
}

}  // namespace

Standings::Standings(int top, int longest_side)
    : top_(top), spare_(2 * static_cast<std::size_t>(longest_side) + 2), swaps_(top) {}

Wanted Standings::wanted(int row) const {
  return {least_to_pass(swaps_, row, 2), least_to_pass(old_runs_, row, 1)};
}

void Standings::note_made_run(Cell gap, Cell source, Box run) {
  const Leaderboard<Swap>::Entry entry{length(run), {std::min(gap, source), std::max(gap, source)}};
  if (!swaps_.best() || entry < *swaps_.best()) {
    best_made_run_ = run;
  } else if (entry.key == swaps_.best()->key) {
    keep_longer(best_made_run_, run);
  }
  swaps_.offer(entry.score, entry.key);
}

void Standings::note_old_run(Box run) { old_runs_.offer(length(run), run); }

void Standings::hurry() {
  constexpr int kQuickList = 1000;
  top_ = std::min(top_, kQuickList);
  swaps_.limit_places(kQuickList);
}

Solution Standings::finish() {
  if (first_swaps_.empty()) throw input_error(ErrorCode::one_colour, {});
  const auto best_maker = swaps_.best();
  const auto& old_runs = old_runs_.ranked();
  // Once enough swaps have left the longest run whole, later ones can only lose the tie.
  std::size_t harmless = 0;
  for (const Swap& swap : first_swaps_) {
    const int left = length(longest_leftover(old_runs, swap));
    swaps_.offer(left, swap);
    if (left == old_runs.front().score && ++harmless == swaps_.places()) break;
  }
  std::vector<Move> moves;
  for (const auto& [score, swap] : swaps_.ranked()) {
    moves.push_back(move_of({swap.first, swap.last}, score));
  }
  Solution solution = best_of(std::move(moves), top_);
  const Swap best = swaps_.best()->key;
  Box run = longest_leftover(old_runs, best);
  if (best_maker && best_maker->key == best) keep_longer(run, best_made_run_);
  solution.run = run;
  return solution;
}

}  // namespace gridmax::candy
