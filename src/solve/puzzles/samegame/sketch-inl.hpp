// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_SAMEGAME_SKETCH) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_SAMEGAME_SKETCH
#undef GRIDMAX_SAMEGAME_SKETCH
#else
#define GRIDMAX_SAMEGAME_SKETCH
#endif

#include <array>

#include "solve/puzzles/falling/shapes-inl.hpp"
#include "solve/puzzles/samegame/network.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::samegame::HWY_NAMESPACE {

using namespace falling::HWY_NAMESPACE;

/// A rough copy of a position, for looking far ahead cheaply. Many groups go at once, empty
/// columns stay open, and colours past the commonest few are never cleared.
template <class Bits>
struct Sketch {
  std::array<Bits, kSlots> planes;  ///< The first is the colour that is held back.
  Bits filled;

  /// The cells in groups of the other colours.
  [[nodiscard]] HWY_INLINE Bits loose() const {
    Bits cells;
    for (std::size_t slot = 1; slot < kSlots; ++slot) {
      const Bits& own = planes[slot];
      cells = cells | (own & (own.up() | own.down() | own.left() | own.right()));
    }
    return cells;
  }

  HWY_INLINE void clear(const Bits& gone) {
    for (Bits& plane : planes) plane = plane - gone;
    filled = filled - gone;
    drop<1>(gone.up());
  }

 private:
  // A cell falls by the number of gaps below it. Each step takes one binary digit of that number,
  // so there is no branch to mispredict.
  template <int kSteps>
  HWY_INLINE void drop(const Bits& gaps) {
    const Bits odd = parity_from_floor<1>(gaps);
    for (Bits& plane : planes) plane = (plane - odd) | (plane & odd).template down<kSteps>();
    filled = (filled - odd) | (filled & odd).template down<kSteps>();
    if constexpr (2 * kSteps < Bits::kSide) drop<2 * kSteps>(gaps - odd);
  }

  template <int kSteps>
  static HWY_INLINE Bits parity_from_floor(const Bits& cells) {
    if constexpr (kSteps == Bits::kSide) {
      return cells;
    } else {
      return parity_from_floor<2 * kSteps>(cells ^ cells.template up<kSteps>());
    }
  }
};

}  // namespace gridmax::samegame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
