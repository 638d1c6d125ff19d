// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_SAMEGAME_POSITION) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_SAMEGAME_POSITION
#undef GRIDMAX_SAMEGAME_POSITION
#else
#define GRIDMAX_SAMEGAME_POSITION
#endif

#include <array>
#include <bit>
#include <cstring>
#include <map>

#include "base/cells.hpp"
#include "base/hash.hpp"
#include "solve/puzzles/falling/shapes-inl.hpp"
#include "solve/puzzles/samegame/rules.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::samegame::HWY_NAMESPACE {

using namespace falling::HWY_NAMESPACE;

/// A bitboard for each colour. Only the first `colours` are in use, and only those are stored.
template <class Bits>
struct Position {
  std::array<Bits, kMaxColours> planes;
  int colours = 0;

  explicit Position(const Game& game) {
    std::map<Colour, int> numbers;
    for (const Cell cell : cells_of(Box{{1, 1}, {game.rows(), game.cols()}})) {
      if (!game.at(cell)) continue;
      Bits& plane = planes[numbers.try_emplace(*game.at(cell), numbers.size()).first->second];
      plane = plane | only<Bits>({cell.col - 1, game.rows() - cell.row});
    }
    colours = static_cast<int>(numbers.size());
  }

  [[nodiscard]] std::size_t bytes() const { return colours * sizeof(Bits); }
  HWY_INLINE void load(const std::byte* from) {
    for (int at = 0; at < colours; ++at)
      std::memcpy(&planes[at], from + at * sizeof(Bits), sizeof(Bits));
  }
  HWY_INLINE void save(std::byte* to) const {
    for (int at = 0; at < colours; ++at)
      std::memcpy(to + at * sizeof(Bits), &planes[at], sizeof(Bits));
  }

  [[nodiscard]] HWY_INLINE Links<Bits> links() const {
    Links<Bits> links;
    for (int at = 0; at < colours; ++at) {
      const Bits& plane = planes[at];
      links = {links.cars | plane, links.up | (plane & plane.down()),
               links.right | (plane & plane.left())};
    }
    return links;
  }

  /// Becomes `before` without `group`. `filled` is every cell of `before`.
  HWY_INLINE void clear(const Position& before, Bits group, Bits filled) {
    // Each round takes the group's lowest cell from every column, and drops what is above it.
    for (const Position* source = &before; !group.empty(); source = this) {
      const Bits moved = and_above(group);
      for (int at = 0; at < colours; ++at) {
        planes[at] = (source->planes[at] - moved) | (source->planes[at].down() & moved);
      }
      filled = (filled - moved) | (filled.down() & moved);
      group = group.down() & moved;
    }
    // Columns stand on the floor, so an empty one has a floor cell with nothing on its left.
    for (Bits floor = filled - filled.up();;) {
      const Bits gaps = floor.left() - floor;
      if (gaps.empty()) return;
      close_column(Outline(gaps).left(), floor);
    }
  }

  [[nodiscard]] HWY_INLINE const Bits& commonest() const {
    int best = 0;
    for (int at = 0; at < colours; ++at)
      best = std::max(best, count(planes[at]) * kMaxColours + at);
    return planes[best % kMaxColours];
  }

  [[nodiscard]] HWY_INLINE std::uint64_t hash() const {
    std::uint64_t sum = 0;
    for (int at = 0; at < colours; ++at) sum = std::rotl(sum, 13) + hash_words(planes[at].words());
    return sum;
  }

  /// The end-of-game term.
  [[nodiscard]] int bonus() const {
    int cost = 0;
    bool is_clear = true;
    for (int at = 0; at < colours; ++at) {
      if (planes[at].empty()) continue;
      cost += worth(count(planes[at]));
      is_clear = false;
    }
    return is_clear ? kClearBonus : -cost;
  }

 private:
  HWY_INLINE void close_column(int column, Bits& floor) {
    Bits staying;
    for (int at = 0; at < column; ++at) staying.set_lane(at, ~0ULL >> (64 - Bits::kSide));
    for (int at = 0; at < colours; ++at)
      planes[at] = (planes[at] & staying) | (planes[at].left() - staying);
    floor = (floor & staying) | (floor.left() - staying);
  }
};

}  // namespace gridmax::samegame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
