// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_GARAGE_GAINS) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_GARAGE_GAINS
#undef GRIDMAX_GARAGE_GAINS
#else
#define GRIDMAX_GARAGE_GAINS
#endif

#include <algorithm>
#include <array>
#include <cstdint>

#include "solve/puzzles/falling/shapes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::garage::HWY_NAMESPACE {

using namespace falling::HWY_NAMESPACE;

inline constexpr int kLoneGain = 2;

template <class Bits>
HWY_INLINE int gain_of(const Outline<Bits>& group) {
  return group.size() + group.area();
}

/// How many half peels a group that earns `gain` or more is sure to outlast.
///
/// A group that is gone after k peels is a tree with no path of more than 2k cars. So it has at
/// most 2k^2 cars, in a rectangle of at most 2k x (2k - 1), and earns at most 6k^2 - 2k. One that
/// has then no link left lies within k steps of one car, and earns at most 6k^2 + 6k + 2.
HWY_INLINE int half_peels_for(int gain) {
  static constexpr auto kHalves = [] {
    std::array<std::uint8_t, 256> halves{};
    for (int earned = 0; earned < std::ssize(halves); ++earned) {
      for (int k = 0; earned > 6 * k * k + 6 * k + 2; ++k)
        halves[earned] =
            static_cast<std::uint8_t>(2 * k + (earned > 6 * k * k + 10 * k + 4 ? 2 : 1));
    }
    return halves;
  }();
  return kHalves[std::clamp(gain, 0, 255)];
}

/// Some cars of every group that earns `gain` or more, and of few others.
template <class Bits>
HWY_INLINE Bits cores(const Links<Bits>& links, int gain) {
  const int halves = half_peels_for(gain);
  return links.peeled(halves / 2, halves % 2 == 1);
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
  return gain > kLoneGain ? links.flood(cores(links, gain)) : links.cars;
}

}  // namespace gridmax::garage::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
