// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_GARAGE_SIEVE) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_GARAGE_SIEVE
#undef GRIDMAX_GARAGE_SIEVE
#else
#define GRIDMAX_GARAGE_SIEVE
#endif

#include "solve/puzzles/garage/columns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::garage::HWY_NAMESPACE {

/// What the last two turns must do to reach the target.
struct Needs {
  int total = 0;
  int least_gain = 0;       ///< Of the first move.
  int sufficient_gain = 0;  ///< After a first move that earns less, the last must overlap it.
};

/// The largest gain of a group that touches `zone`, or `least` if that is more. The zone lies from
/// column `left` to `right`. A car that k peels take is within k steps of one that they leave.
template <class Bits>
HWY_INLINE int largest_touching(const Links<Bits>& links, const Bits& zone, int left, int right,
                                int least) {
  if constexpr (Bits::kSide == 64) {
    // Most such questions are settled in a strip: a group that reaches neither cut is whole in it.
    constexpr int kStrip = 16;
    constexpr int kLast = Bits::kSide - kStrip;
    const int first = std::clamp((left + right - kStrip) / 2, 0, kLast);
    const auto cut = [&](const Bits& bits) HWY_ATTR { return bits.template strip<kStrip>(first); };
    const Links<decltype(cut(zone))> near{cut(links.cars), cut(links.up), cut(links.right)};
    const auto touched = near.flood(cut(zone));
    if ((first == 0 || touched.words().front() == 0) &&
        (first == kLast || touched.words().back() == 0) && right - left < kStrip / 2) {
      return largest_gain(near, touched & cores(near, least + 1), least);
    }
  }
  const int peels = (half_peels_for(least + 1) + 1) / 2;
  const Bits seeds = cores(links, least + 1) & Bits::columns(left - peels, right + peels);
  if (seeds.empty()) return least;
  // Most often they would fall short even as one group.
  const Bits near = links.flood(seeds);
  const Outline all(near);
  if (all.size() + all.area() <= least) return least;
  return largest_gain(links, seeds & links.flood(zone & near), least);
}

/// Of `moves`, with two turns left, those after which the last turn can make up the total. Few do,
/// so nearly all of a proof's time is spent here, and no move is really played. `goes_on` is called
/// before each move is looked at, and says whether there is still time.
template <class Bits, class GoesOn>
HWY_INLINE Bits sieve(Columns<Bits>& columns, const Links<Bits>& links, const Bits& moves,
                      Needs needs, GoesOn goes_on) {
  Bits hopeful;
  const auto sift = [&](const Bits& group, int gain, const auto& shape) HWY_ATTR {
    if (!goes_on()) return;
    const int rest = needs.total - gain;
    if (gain >= needs.sufficient_gain ||
        largest_touching(columns.preview(links, shape), and_above(group), shape.left(),
                         shape.right(), rest - 1) >= rest) {
      hopeful = hopeful | group;
    }
  };

  // Lone cars go apart from the rest, since a loop of like moves has branches that can be foreseen.
  const Bits lone = links.lone_cars();
  if (kLoneGain >= needs.least_gain) {
    Outline(lone & moves).for_each([&](Spot car) HWY_ATTR {
      sift(only<Bits>(car), kLoneGain, car);
    });
  }
  for (Bits left = moves - lone; !left.empty();) {
    const Bits group = links.flood(only<Bits>(Outline(left).any()));
    left = left - group;
    const Outline outline(group);
    const int gain = gain_of(outline);
    if (gain >= needs.least_gain) sift(group, gain, outline);
  }
  return hopeful;
}

}  // namespace gridmax::garage::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
