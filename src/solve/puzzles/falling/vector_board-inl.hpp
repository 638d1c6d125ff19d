// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_FALLING_VECTOR_BOARD) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_FALLING_VECTOR_BOARD
#undef GRIDMAX_FALLING_VECTOR_BOARD
#else
#define GRIDMAX_FALLING_VECTOR_BOARD
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "solve/puzzles/falling/word_board.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::falling::HWY_NAMESPACE {

#if HWY_TARGET != HWY_AVX2 && HWY_TARGET != HWY_AVX3

/// The fastest 16 x 16 board for this instruction set.
using SmallBoard = WordBoard<16>;

#else

namespace hn = hwy::HWY_NAMESPACE;

/// A 16 x 16 set of cells in one 256-bit register. WordBoard describes the layout and members.
class alignas(32) VectorBoard {
  using Tag = hn::FixedTag<std::uint16_t, 16>;
  using Lanes = hn::Vec<Tag>;

 public:
  static constexpr int kSide = 16;
  using Words = std::array<std::uint64_t, 4>;
  using Car = std::uint16_t;
  using Column = Lanes;

  VectorBoard() : lanes_(hn::Zero(kTag)) {}

  [[nodiscard]] Words words() const {
    const hn::Repartition<std::uint64_t, Tag> tag;
    Words words;
    hn::StoreU(hn::BitCast(tag, lanes_), tag, words.data());
    return words;
  }
  [[nodiscard]] bool empty() const { return hn::AllTrue(kTag, hn::Eq(lanes_, hn::Zero(kTag))); }
  [[nodiscard]] bool meets(const VectorBoard& other) const { return !(*this & other).empty(); }

  VectorBoard operator&(const VectorBoard& other) const { return hn::And(lanes_, other.lanes_); }
  VectorBoard operator|(const VectorBoard& other) const { return hn::Or(lanes_, other.lanes_); }
  VectorBoard operator^(const VectorBoard& other) const { return hn::Xor(lanes_, other.lanes_); }
  VectorBoard operator-(const VectorBoard& other) const { return hn::AndNot(other.lanes_, lanes_); }

  template <int kSteps = 1>
  [[nodiscard]] VectorBoard up() const {
    return hn::ShiftLeft<kSteps>(lanes_);
  }
  template <int kSteps = 1>
  [[nodiscard]] VectorBoard down() const {
    return hn::ShiftRight<kSteps>(lanes_);
  }
  // Byte shifts stay within each 128-bit half, so the other half is brought in beside it.
  [[nodiscard]] VectorBoard right() const {
    const Lanes lower = hn::ConcatLowerLower(kTag, lanes_, hn::Zero(kTag));
    return hn::CombineShiftRightBytes<14>(kTag, lanes_, lower);
  }
  [[nodiscard]] VectorBoard left() const {
    const Lanes upper = hn::ConcatUpperUpper(kTag, hn::Zero(kTag), lanes_);
    return hn::CombineShiftRightBytes<2>(kTag, upper, lanes_);
  }

  [[nodiscard]] VectorBoard and_above() const {
    return hn::Or(lanes_, hn::Sub(hn::Zero(kTag), lanes_));
  }

  static VectorBoard columns(int left, int right) {
    const Lanes from_left = hn::Sub(hn::LoadU(kTag, kPlaces.data()), repeated(left));
    return hn::VecFromMask(kTag, hn::Eq(hn::Min(from_left, repeated(right - left)), from_left));
  }

  void set_lane(int column, std::uint64_t bits) {
    const auto chosen = hn::Eq(hn::LoadU(kTag, kPlaces.data()), repeated(column));
    lanes_ = hn::IfThenElse(chosen, repeated(bits), lanes_);
  }

  static Column column_at(const Car* floor) { return hn::LoadU(kTag, floor); }

  static Column spliced(Column lower, Column upper, int level) {
    const hn::RebindToSigned<Tag> tag;
    const auto places = hn::BitCast(tag, hn::LoadU(kTag, kPlaces.data()));
    const auto is_low = hn::Lt(places, hn::Set(tag, static_cast<std::int16_t>(level)));
    return hn::IfThenElse(hn::RebindMask(kTag, is_low), lower, upper);
  }

  static std::uint64_t same_cars(Column one, Column other) {
    std::uint64_t same = 0;
    hn::StoreMaskBits(kTag, hn::Eq(one, other), reinterpret_cast<std::uint8_t*>(&same));
    return same;
  }

  static void raise_cars(Car* floor, int count, int steps) {
    hn::StoreU(spliced(column_at(floor), column_at(floor + steps), count), kTag, floor + steps);
  }

 private:
  static constexpr Tag kTag{};
  static constexpr std::array<std::uint16_t, kSide> kPlaces{0, 1, 2,  3,  4,  5,  6,  7,
                                                            8, 9, 10, 11, 12, 13, 14, 15};

  VectorBoard(Lanes lanes) : lanes_(lanes) {}  // NOLINT(google-explicit-constructor): private
  static Lanes repeated(std::uint64_t value) {
    return hn::Set(kTag, static_cast<std::uint16_t>(value));
  }

  Lanes lanes_;
};

using SmallBoard = VectorBoard;

#endif

}  // namespace gridmax::falling::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
