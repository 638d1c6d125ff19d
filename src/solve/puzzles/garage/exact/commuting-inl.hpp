// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_GARAGE_COMMUTING) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_GARAGE_COMMUTING
#undef GRIDMAX_GARAGE_COMMUTING
#else
#define GRIDMAX_GARAGE_COMMUTING
#endif

#include <bit>

#include "solve/puzzles/garage/gains-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::garage::HWY_NAMESPACE {

/// Those of `groups` that are sure to commute with `played`, where they stand after it: either can
/// go first, to clear the same cars for the same gains. `before` and `after` are the move's links.
template <class Bits>
HWY_INLINE Bits commuting(const Bits& groups, const Bits& played, const Links<Bits>& before,
                          const Links<Bits>& after) {
  // Taken first, a group must not move `played` or any of its neighbours. Taken second, it must
  // have kept its shape: either none of it falls, or it is all in one column.
  const Bits moved = and_above(played);
  const Bits whole = groups - before.flood(and_below(around(played)) | (moved & before.sideways()));

  Bits landed = whole;
  const Outline standing(whole);
  const Outline gone(played);
  for (int column = gone.left(), right = gone.right(); column <= right; ++column) {
    const int drop = std::popcount(gone.lane(column));
    landed.set_lane(column, standing.lane(column) >> (drop - 1) >> 1);  // it may be 64
  }
  // Nor may it have grown, by a link to another car or to another of these groups.
  return landed - after.flood((after.step(landed) - landed) | (moved & after.sideways()));
}

}  // namespace gridmax::garage::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
