// Chooses a bitboard and shares the first moves among threads. The "-inl" headers hold the search
// itself. Highway includes this file, and so them, once for each instruction set.

#include "solve/puzzles/garage/exact/search.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/dispatch.hpp"
#include "solve/puzzles/falling/word_board.hpp"
#include "solve/puzzles/garage/exact/incumbent.hpp"
#include "solve/search/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/puzzles/garage/exact/search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solve/puzzles/falling/vector_board-inl.hpp"
#include "solve/puzzles/garage/exact/walker-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::garage::HWY_NAMESPACE {

template <class Bits>
search::Variation search_with(const Question& question, Budget& budget) {
  Incumbent incumbent(question.start, budget);
  std::vector<std::unique_ptr<Walker<Bits>>> walkers;
  walkers.push_back(std::make_unique<Walker<Bits>>(question, incumbent, budget));
  const std::vector<Spot> branches = walkers.front()->first_moves();

  const double positions = std::pow(branches.size(), question.turns - 1);
  const std::size_t affordable = budget.memory_bytes() / 2 / Walker<Bits>::bytes(question);
  walkers.resize(std::clamp<std::size_t>(affordable, 1, budget.threads_for(positions)));
  const auto explore = [&](std::size_t branch, int worker) {
    auto& walker = walkers[worker];
    if (budget.exhausted()) return;
    if (!walker) walker = std::make_unique<Walker<Bits>>(question, incumbent, budget);
    walker->explore(branch, branches[branch]);
  };
  search::share_work(branches.size(), static_cast<int>(walkers.size()), explore);

  search::Variation best = incumbent.take();
  best.proven = !budget.exhausted();
  return best;
}

search::Variation search_for_target(const Question& question, Budget& budget) {
  const int side = question.stacks.board_side();
  if (side == 16) return search_with<SmallBoard>(question, budget);
  if (side == 32) return search_with<falling::WordBoard<32>>(question, budget);
  return search_with<falling::WordBoard<64>>(question, budget);
}

}  // namespace gridmax::garage::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridmax::garage {

search::Variation search_exactly(const Question& question, Budget& budget) {
  return GRIDMAX_KERNEL(budget.simd(), search_for_target)(question, budget);
}

}  // namespace gridmax::garage
#endif
