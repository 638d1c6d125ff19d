// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_GARAGE_COLUMNS) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_GARAGE_COLUMNS
#undef GRIDMAX_GARAGE_COLUMNS
#else
#define GRIDMAX_GARAGE_COLUMNS
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "base/bytes.hpp"
#include "base/hash.hpp"
#include "solve/puzzles/garage/gains-inl.hpp"
#include "solve/puzzles/garage/stacks.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::garage::HWY_NAMESPACE {

/// The colours of the position in hand, changed in place and restored.
///
/// Clearing cars raises those below them, and the floor too, so the reserve never moves:
///
///   a b X c d e ...   clearing X   . a b c d e ...
///   ^ floor                          ^ floor
template <class Bits>
class Columns {
 public:
  using Car = typename Bits::Car;
  static constexpr int kSide = Bits::kSide;

  struct Undo {
    int left = 0;
    int right = 0;
    std::array<Car*, kSide> floors;
    std::array<std::array<Car, kSide>, kSide> cars;
  };

  explicit Columns(const Stacks& stacks)
      : stacks_(stacks),
        width_(stacks.width),
        garage_(~0ULL >> (64 - stacks.height)),
        cars_((stacks.depth + kPadding) * static_cast<std::size_t>(width_) + kPadding) {
    floors_.fill(cars_.data());  // an empty column, which stands on both sides
    for (int column = 0; column < width_; ++column) {
      floor(column) = base(column);
      std::copy_n(stacks.column(column), stacks.depth, floor(column));
    }
  }
  Columns(const Columns&) = delete;
  Columns& operator=(const Columns&) = delete;

  Links<Bits> links() {
    return relinked({}, 0, width_ - 1, [](int) { return std::uint64_t{0}; });
  }

  /// What `links` would become if a group were cleared. Nothing is changed.
  HWY_INLINE Links<Bits> preview(const Links<Bits>& links, const Outline<Bits>& group) {
    return relinked(links, group.left(), group.right(),
                    [&](int column) { return group.lane(column); });
  }
  HWY_INLINE Links<Bits> preview(const Links<Bits>& links, Spot lone_car) {
    return relinked(links, lone_car.column, lone_car.column,
                    [&](int) { return std::uint64_t{1} << lone_car.level; });
  }

  HWY_INLINE void clear(const Outline<Bits>& group, Undo& undo) {
    undo.left = group.left();
    undo.right = group.right();
    for (int column = undo.left; column <= undo.right; ++column) {
      Car*& lowest = floor(column);
      undo.floors[column] = lowest;
      std::memcpy(undo.cars[column].data(), lowest, kSide * sizeof(Car));
      for (std::uint64_t gone = group.lane(column); gone != 0;) {
        const Gap gap = take_gap(gone);
        Bits::raise_cars(lowest, gap.level, gap.cars);
        lowest += gap.cars;
      }
    }
  }

  HWY_INLINE void restore(const Undo& undo) {
    for (int column = undo.left; column <= undo.right; ++column) {
      floor(column) = undo.floors[column];
      std::memcpy(floor(column), undo.cars[column].data(), kSide * sizeof(Car));
    }
  }

  [[nodiscard]] bool has_reserve() {
    for (int column = 0; column < width_; ++column) {
      if (floor(column)[stacks_.height] != 0) return true;
    }
    return false;
  }

  /// For each column: how many cars have left it, then those in the garage.
  [[nodiscard]] std::size_t saved_bytes() const { return sizeof(std::uint32_t) + garage_bytes(); }

  void save(std::byte* to) {
    for (int column = 0; column < width_; ++column, to += saved_bytes()) {
      const std::uint32_t gone = cars_gone(column);
      store_word(to, gone);
      std::memcpy(to + sizeof gone, floor(column), garage_bytes());
    }
  }

  /// Only one move may follow: other positions have written over the reserve, and only a garage's
  /// height of it is put right.
  void load(const std::byte* from) {
    for (int column = 0; column < width_; ++column, from += saved_bytes()) {
      const auto gone = static_cast<int>(load_word<std::uint32_t>(from));
      Car* lowest = floor(column) = base(column) + gone;
      std::memcpy(lowest, from + sizeof(std::uint32_t), garage_bytes());
      const std::uint32_t* fresh = stacks_.column(column);
      const int last =
          std::min(2 * stacks_.height, stacks_.depth + static_cast<int>(kPadding) - gone);
      for (int level = stacks_.height; level < last; ++level) {
        lowest[level] = gone + level < stacks_.depth ? static_cast<Car>(fresh[gone + level]) : 0;
      }
    }
  }

  [[nodiscard]] HWY_INLINE std::uint64_t hash(int column) {
    const std::uint64_t salt = std::uint64_t{cars_gone(column)} * kSide + column;
    return hash_bytes(floor(column), garage_bytes(), scramble(salt));
  }

 private:
  static constexpr std::size_t kPadding = kSide + 1;

  [[nodiscard]] std::size_t garage_bytes() const { return stacks_.height * sizeof(Car); }
  Car* base(int column) { return &cars_[kPadding + column * (stacks_.depth + kPadding)]; }
  std::uint32_t cars_gone(int column) {
    return static_cast<std::uint32_t>(floor(column) - base(column));
  }
  HWY_INLINE Car*& floor(int column) { return floors_[column + 1]; }

  struct Gap {
    int level;
    int cars;
  };

  /// Takes the lowest run out of a lane, and drops the rest as their cars will drop.
  static HWY_INLINE Gap take_gap(std::uint64_t& gone) {
    const int level = std::countr_zero(gone);
    const int cars = std::countr_one(gone >> level);
    gone = (gone & (gone + (1ULL << level))) >> (cars - 1) >> 1;  // there may be 64
    return {level, cars};
  }

  // The new columns are put together in registers: reading back what was just stored would stall.
  template <class GoneFrom>
  HWY_INLINE Links<Bits> relinked(Links<Bits> links, int left, int right, GoneFrom gone_from) {
    auto beside = Bits::column_at(floor(left - 1));
    std::uint64_t cars = 0;
    for (int column = left; column <= right; ++column) {
      const Car* lowest = floor(column);
      auto here = Bits::column_at(lowest);
      auto above = Bits::column_at(lowest + 1);
      for (std::uint64_t gone = gone_from(column); gone != 0;) {
        const Gap gap = take_gap(gone);
        lowest += gap.cars;
        here = Bits::spliced(here, Bits::column_at(lowest), gap.level);
        above = Bits::spliced(above, Bits::column_at(lowest + 1), gap.level - 1);
      }
      cars = garage_ & ~Bits::same_cars(here, Bits::column_at(cars_.data()));
      links.cars.set_lane(column, cars);
      links.up.set_lane(column, Bits::same_cars(here, above) & cars >> 1);
      if (column > 0) links.right.set_lane(column - 1, Bits::same_cars(beside, here) & cars);
      beside = here;
    }
    links.right.set_lane(right, Bits::same_cars(beside, Bits::column_at(floor(right + 1))) & cars);
    return links;
  }

  const Stacks& stacks_;
  int width_;
  std::uint64_t garage_;  // a lane's bits that are inside the garage
  std::vector<Car> cars_;
  std::array<Car*, kSide + 2> floors_;
};

}  // namespace gridmax::garage::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
