// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_FALLING_SHAPES) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_FALLING_SHAPES
#undef GRIDMAX_FALLING_SHAPES
#else
#define GRIDMAX_FALLING_SHAPES
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstdint>

// The geometry of sets of cells. `Bits` is a WordBoard or a VectorBoard.
HWY_BEFORE_NAMESPACE();
namespace gridmax::falling::HWY_NAMESPACE {

/// A cell as the bitboards count it: from 0, and from the floor.
struct Spot {
  int column = 0;
  int level = 0;

  [[nodiscard]] int left() const { return column; }
  [[nodiscard]] int right() const { return column; }
};

template <class Bits>
HWY_INLINE Bits only(Spot spot) {
  Bits bits;
  bits.set_lane(spot.column, 1ULL << spot.level);
  return bits;
}

/// The cells and their neighbours.
template <class Bits>
HWY_INLINE Bits around(const Bits& cells) {
  return cells | cells.up() | cells.down() | cells.left() | cells.right();
}

/// The cells and all above them: those whose cars change when `cells` are cleared.
template <class Bits>
HWY_INLINE Bits and_above(const Bits& cells) {
  return cells.and_above();
}

/// The cells and all below them: those whose clearing would move `cells`.
template <class Bits, int kSteps = 1>
HWY_INLINE Bits and_below(const Bits& cells) {
  if constexpr (kSteps == Bits::kSide) {
    return cells;
  } else {
    return and_below<Bits, 2 * kSteps>(cells | cells.template down<kSteps>());
  }
}

/// A set of cells, taken out of its registers to be measured. An empty one has no first cell,
/// sides or area.
template <class Bits>
class Outline {
 public:
  HWY_INLINE explicit Outline(const Bits& cells) : words_(cells.words()) {}

  [[nodiscard]] HWY_INLINE std::uint64_t lane(int column) const {
    const auto at = static_cast<unsigned>(column);
    return words_[at / kLanesPerWord] >> (at % kLanesPerWord * kSide) & kLane;
  }

  /// The first cell in reading order.
  [[nodiscard]] HWY_INLINE Spot first() const {
    const int level = static_cast<int>(std::bit_width(levels())) - 1;
    return {first_bit(~0ULL / kLane << level) / kSide, level};
  }

  /// The lowest cell of the leftmost column, which is quicker to find.
  [[nodiscard]] HWY_INLINE Spot any() const {
    const int bit = first_bit(~0ULL);
    return {bit / kSide, bit % kSide};
  }

  /// Visits each cell, in no useful order.
  template <class Visit>
  HWY_INLINE void for_each(Visit visit) const {
    for (unsigned at = 0; at < words_.size(); ++at) {
      for (std::uint64_t word = words_[at]; word != 0; word &= word - 1) {
        const unsigned bit = 64 * at + std::countr_zero(word);
        visit(Spot{static_cast<int>(bit / kSide), static_cast<int>(bit % kSide)});
      }
    }
  }

  [[nodiscard]] HWY_INLINE int left() const { return any().column; }
  [[nodiscard]] HWY_INLINE int right() const {
    int bit = 0;
    for (std::size_t at = 0; at < words_.size(); ++at) {
      if (words_[at] != 0) bit = static_cast<int>(64 * at) + 63 - std::countl_zero(words_[at]);
    }
    return bit / kSide;
  }

  [[nodiscard]] HWY_INLINE int size() const {
    int cells = 0;
    for (const std::uint64_t word : words_) cells += std::popcount(word);
    return cells;
  }

  /// Of the smallest rectangle around the cells, if they are joined. If not, no joined part has
  /// more.
  [[nodiscard]] HWY_INLINE int area() const {
    return std::popcount(levels()) * (right() - left() + 1);
  }

 private:
  static constexpr int kSide = Bits::kSide;
  static constexpr int kLanesPerWord = 64 / kSide;
  static constexpr std::uint64_t kLane = ~0ULL >> (64 - kSide);

  [[nodiscard]] HWY_INLINE std::uint64_t levels() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words_) all |= word;
    for (int half = 32; half >= kSide; half /= 2) all |= all >> half;
    return all & kLane;
  }

  [[nodiscard]] HWY_INLINE int first_bit(std::uint64_t among) const {
    int bit = 0;
    for (std::size_t at = words_.size(); at-- > 0;) {
      const std::uint64_t word = words_[at] & among;
      if (word != 0) bit = static_cast<int>(64 * at) + std::countr_zero(word);
    }
    return bit;
  }

  typename Bits::Words words_;
};

template <class Bits>
HWY_INLINE int count(const Bits& cells) {
  return Outline(cells).size();
}

/// Which cars have the colour of their neighbours. Groups follow from this alone.
template <class Bits>
struct Links {
  Bits cars;
  Bits up;     ///< Cars of the same colour as the one above.
  Bits right;  ///< Cars of the same colour as the one to the right.

  /// The cells, and the cars that are linked to them.
  [[nodiscard]] HWY_INLINE Bits step(const Bits& cells) const {
    return cells | (cells & up).up() | (cells.down() & up) | (cells & right).right() |
           (cells.left() & right);
  }

  /// The cells, and every group that they touch.
  [[nodiscard]] HWY_INLINE Bits flood(const Bits& cells) const {
    if constexpr (kFitsARegister)
      return flood_in_line(cells);
    else
      return flood_by_call(cells);
  }

  /// Cars with a link to either side.
  [[nodiscard]] HWY_INLINE Bits sideways() const { return right | right.right(); }
  [[nodiscard]] HWY_INLINE Bits lone_cars() const { return cars - (up | up.up() | sideways()); }

  /// What is left when every car with fewer than two links is taken away, this many times over.
  /// With `and_a_half`, one car of each link that is left.
  [[nodiscard]] HWY_INLINE Bits peeled(int times, bool and_a_half = false) const {
    if constexpr (kFitsARegister)
      return peel_in_line(times, and_a_half);
    else
      return peel_by_call(times, and_a_half);
  }

 private:
  // For a larger board a call costs little, and a copy at each use takes long to compile.
  static constexpr bool kFitsARegister = Bits::kSide <= 16;
  [[nodiscard]] HWY_NOINLINE Bits flood_by_call(const Bits& cells) const {
    return flood_in_line(cells);
  }
  [[nodiscard]] HWY_NOINLINE Bits peel_by_call(int times, bool and_a_half) const {
    return peel_in_line(times, and_a_half);
  }

  [[nodiscard]] HWY_INLINE Bits flood_in_line(Bits cells) const {
    for (;;) {
      const Bits near = step(cells);
      cells = step(near);
      if ((cells - near).empty()) return cells;
    }
  }

  [[nodiscard]] HWY_INLINE Bits peel_in_line(int times, bool and_a_half) const {
    Bits core = cars;
    Bits upright = up;
    // A 2 x 2 block is a ring, which would never peel. It stays joined without its top link.
    Bits across = right - (up & up.left() & right).up();
    for (; times > 0; --times) {
      const Bits from_below = upright.up();
      const Bits from_left = across.right();
      core = (upright & from_below) | (across & from_left) |
             ((upright | from_below) & (across | from_left));
      upright = upright & core & core.down();
      across = across & core & core.left();
    }
    return and_a_half ? upright | across : core;
  }
};

}  // namespace gridmax::falling::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
