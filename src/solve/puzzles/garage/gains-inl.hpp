// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_GARAGE_GAINS) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_GARAGE_GAINS
#undef GRIDMAX_GARAGE_GAINS
#else
#define GRIDMAX_GARAGE_GAINS
#endif

#include <algorithm>

#include "solve/puzzles/falling/shapes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::garage::HWY_NAMESPACE {

using namespace falling::HWY_NAMESPACE;

inline constexpr int kLoneGain = 2;

template <class Bits>
HWY_INLINE int gain_of(const Outline<Bits>& group) {
  return group.size() + group.area();
}

/// How many peels a group that earns `gain` or more is sure to outlast.
///
/// A group that is gone after k peels is a tree with no path of more than 2k cars. So it has at
/// most 2k^2 cars, in a rectangle of at most 2k x (2k - 1), and earns at most 6k^2 - 2k: that is
/// 4, 20, 48 and so on.
HWY_INLINE int peels_for(int gain) {
  return int{gain > 4} + int{gain > 20} + int{gain > 48} + int{gain > 88} + int{gain > 140} +
         int{gain > 204};
}

/// The largest gain of the groups that hold `seeds`, or `least` if that is more.
template <class Bits>
HWY_INLINE int largest_gain(const Links<Bits>& links, Bits seeds, int least) {
  while (!seeds.empty()) {
    const Bits group = links.flood(only<Bits>(Outline(seeds).any()));
    least = std::max(least, gain_of(Outline(group)));
    seeds = seeds - group;
  }
  return least;
}

/// Every group that earns `gain` or more, and few others.
template <class Bits>
HWY_INLINE Bits may_earn(const Links<Bits>& links, int gain) {
  return gain > 4 ? links.flood(links.peeled(peels_for(gain))) : links.cars;
}

}  // namespace gridmax::garage::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
