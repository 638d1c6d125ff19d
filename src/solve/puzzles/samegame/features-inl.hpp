// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_SAMEGAME_FEATURES) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_SAMEGAME_FEATURES
#undef GRIDMAX_SAMEGAME_FEATURES
#else
#define GRIDMAX_SAMEGAME_FEATURES
#endif

#include <algorithm>
#include <array>

#include "base/largest.hpp"
#include "solve/puzzles/samegame/position-inl.hpp"
#include "solve/puzzles/samegame/sketch-inl.hpp"

// What the network is told of a position. Each feature is about 0 to 1, whatever the size of the
// board. Changing one means fitting the network again.
HWY_BEFORE_NAMESPACE();
namespace gridmax::samegame::HWY_NAMESPACE {

template <class Bits>
class Describer {
 public:
  HWY_INLINE Describer(const Bits& filled, float* out)
      : out_(out), cells_(size_of(filled)), per_cell_(1 / cells_) {}

  HWY_INLINE void add_all(const Position<Bits>& position, const Bits& filled,
                          std::array<float, kOutputs>& prizes) {
    const Sketch<Bits> now = rank_colours(position, filled, prizes);
    for (std::size_t slot = 0; slot < kSlots; ++slot) add_colour(now.planes[slot], sizes_[slot]);
    add_board(now);
    add_joining(now.planes[0], filled - filled.up());
    add_futures(now);
  }

  [[nodiscard]] bool is_doomed() const { return is_doomed_; }

 private:
  static HWY_INLINE float size_of(const Bits& cells) { return static_cast<float>(count(cells)); }

  // Euler's count, which takes a group with a hole for none.
  static HWY_INLINE float groups_in(const Bits& own) {
    const Bits upright = own & own.down();
    const Bits runs = own - upright;
    const Bits bridges = (own & own.left()) - (upright & upright.left());
    return static_cast<float>(std::max(count(runs) - count(bridges), 1));
  }

  HWY_INLINE void add(float feature) { *out_++ = feature; }

  HWY_INLINE Sketch<Bits> rank_colours(const Position<Bits>& position, const Bits& filled,
                                       std::array<float, kOutputs>& prizes) {
    std::array<int, kSlots> order{};  // each is a colour's size, then its number
    int all_prizes = 0;
    for (int at = 0; at < position.colours; ++at) {
      const int cells = count(position.planes[at]);
      colours_ += cells > 0 ? 1 : 0;
      is_doomed_ = is_doomed_ || cells == 1;
      all_prizes += cells > 0 ? worth(cells) : 0;
      keep_largest(order, cells * kMaxColours + at);
    }
    Sketch<Bits> sketch{{}, filled};
    for (std::size_t slot = 0; slot < kSlots; ++slot) {
      const int cells = order[slot] / kMaxColours;
      const int prize = cells > 0 ? worth(cells) : 0;
      if (cells > 0) sketch.planes[slot] = position.planes[order[slot] % kMaxColours];
      sizes_[slot] = static_cast<float>(cells);
      prizes[slot] = static_cast<float>(prize);
      all_prizes -= prize;
    }
    prizes[kSlots] = static_cast<float>(all_prizes);
    prizes[kBonusPrize] = kClearBonus;
    prizes[kSlots + 2] = cells_;
    return sketch;
  }

  HWY_INLINE void add_colour(const Bits& own, float cells) {
    const Bits lone = own - (own.left() | own.right() | own.up() | own.down());
    const Bits over = and_above(own);
    const Bits under = and_below(own);
    const Bits columns = over | under;
    // These have no cell of their colour in their own column or the next.
    const Bits stranded = lone - (columns.left() | columns.right() | over.up() | under.down());
    const float groups = groups_in(own);
    const float lone_cells = size_of(lone);
    const float per_own = 1 / (cells + 1);
    add(2 * cells * per_cell_);
    add(2 * per_own);
    add(groups * per_own);
    add(1 / groups);
    add(lone_cells * per_own);
    add(1 / (size_of(stranded) + 1));
    add(size_of(under - own) * per_cell_);
    add(size_of(columns - columns.right()) * (0.3F / Bits::kSide));
  }

  HWY_INLINE void add_board(const Sketch<Bits>& now) {
    const Bits floor = now.filled - now.filled.up();
    const Bits& held = now.planes[0];
    const Bits loose = now.loose();
    const Bits lone = now.filled - held - loose;
    const Bits still = now.filled - around(and_above(loose));
    const float columns = size_of(floor);
    add(16 / (cells_ + 16));
    add(128 / (cells_ + 128));
    add(6 / (columns + 6));
    add(2 * columns / (cells_ + columns));
    add(static_cast<float>(colours_) / 8);
    add(is_doomed_ ? 1 : 0);
    add(2 * size_of(loose) * per_cell_);
    add(3 * size_of(lone & still) * per_cell_);
    add(3 * size_of(lone & and_below(held) & and_above(held)) * per_cell_);
    add(size_of(lone & (floor | floor.up())) / columns);
  }

  HWY_INLINE void add_rest(const Sketch<Bits>& sketch, const Bits& loose) {
    const float rest = size_of(sketch.filled - sketch.planes[0]);
    add(2 * rest * per_cell_);
    add(4 / (rest + 4));
    add(3 * size_of(loose) * per_cell_);
  }

  HWY_INLINE void add_held(const Bits& held) {
    const float groups = groups_in(held);
    add(1 / groups);
    add(2 * groups / sizes_[0]);
    add(3 * size_of(and_below(held) - held) * per_cell_);
  }

  // How near the commonest colour is to being one group.
  HWY_INLINE void add_joining(const Bits& own, const Bits& floor) {
    const Links<Bits> links{own, own & own.down(), own & own.left()};
    const Bits large = links.flood(links.peeled(2));
    const Bits bases = and_below(own) & floor;
    const float large_share = size_of(large) / sizes_[0];
    const float large_groups = groups_in(large);
    add(large_share);
    add(large_share * large_share / large_groups);
    add(1 / large_groups);
    add(size_of(bases) / size_of(floor));
    add(2 * size_of(links.right) / sizes_[0]);
    add(3 * size_of((and_below(own) & and_above(own)) - own) * per_cell_);
    add(size_of((own - large) & around(around(large))) / (sizes_[0] - size_of(large) + 1));
  }

  // Two quick looks ahead: the commonest colour cleared at once, and held back while every group
  // of the other colours goes.
  HWY_INLINE void add_futures(const Sketch<Bits>& now) {
    Sketch<Bits> hasty = now;
    Sketch<Bits> patient = now;
    hasty.clear(now.planes[0]);
    patient.clear(now.loose());
    const Bits loose = patient.loose();
    add_rest(hasty, hasty.loose());
    add_rest(patient, loose);
    add_held(patient.planes[0]);
    patient.clear(loose);
    add_rest(patient, patient.loose());
    add_held(patient.planes[0]);
  }

  float* out_;
  float cells_;
  float per_cell_;
  std::array<float, kSlots> sizes_{};
  int colours_ = 0;
  bool is_doomed_ = false;
};

/// The game must not be over. `filled` is every cell of the position.
template <class Bits>
HWY_NOINLINE void describe(const Position<Bits>& position, const Bits& filled, Features& features) {
  Describer describer(filled, features.inputs.data());
  describer.add_all(position, filled, features.prizes);
  features.is_doomed = describer.is_doomed();
}

}  // namespace gridmax::samegame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
