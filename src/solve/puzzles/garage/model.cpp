// The game for the searches that know no puzzle. Highway includes this file once for each
// instruction set.

#include "solve/puzzles/garage/model.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "base/bytes.hpp"
#include "base/dispatch.hpp"
#include "base/hash.hpp"
#include "base/largest.hpp"
#include "solve/puzzles/falling/word_board.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/puzzles/garage/model.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solve/puzzles/falling/vector_board-inl.hpp"
#include "solve/puzzles/garage/columns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::garage::HWY_NAMESPACE {

using search::Child;

/// A position is the turns that are left, then each column as `Columns::save` writes it.
template <class Bits>
class BitModel final : public search::Model {
 public:
  explicit BitModel(const Stacks& stacks) : stacks_(stacks), columns_(stacks) {
    start_.resize(sizeof(std::uint32_t) + stacks.width * columns_.saved_bytes());
    save(stacks.turns, start_.data());
    peels_ = columns_.links().peeled(2).empty() ? 1 : 2;
  }

  std::vector<std::byte> start() override { return start_; }

  void list(const std::byte* position, std::vector<Child>& children) override {
    load(position);
    add_moves(links_.cars, kCells, children);
  }

  void list_greedily(const std::byte* position, std::vector<Child>& children) override {
    load(position);
    add_large_moves(kMostOnShow, children);
  }

  void rate(const std::byte* position, search::MoveHistory& history,
            std::vector<Child>& children) override {
    load(position);
    add_large_moves(stacks_.height * stacks_.width <= 32 * 32 ? 256 : 64, children);
    note_largest(children);
    // By column, with a blank on each side.
    std::array<std::uint64_t, Bits::kSide + 2> hashes{};
    std::uint64_t whole = 0;
    for (int col = 1; col <= stacks_.width; ++col) whole += hashes[col] = columns_.hash(col - 1);
    for (Child& child : children) {
      const auto [row, col] = child.pick;
      child.likeness =
          scramble(hashes[col - 1] + hashes[col] + hashes[col + 1] + row + (child.gain << 8));
    }
    std::erase_if(children, [&](const Child& child) {
      return !child.ends_game && history.dismisses(history.change_of(child.likeness));
    });
    for (Child& child : children) {
      if (child.ends_game) continue;
      const Bits group = group_at(child.pick);
      child.promise = promise(clear(group), around(and_above(group)), turns_ - 1);
      child.hash = whole;
      for (int column = undo_.left; column <= undo_.right; ++column) {
        child.hash += columns_.hash(column) - hashes[column + 1];
      }
      child.family = child.hash;
      columns_.restore(undo_);
    }
  }

  void play(const std::byte* position, Cell pick, std::byte* next) override {
    load(position);
    clear(group_at(pick));
    save(turns_ - 1, next);
  }

  Score ceiling(const std::byte* position) override {
    return Score{load_word<std::uint32_t>(position)} * stacks_.max_gain;
  }

 private:
  static constexpr std::size_t kCells = Bits::kSide * Bits::kSide;
  static constexpr std::size_t kMostOnShow = 8;

  struct Group {
    Bits cars;
    int gain;
  };

  void load(const std::byte* position) {
    turns_ = static_cast<int>(load_word<std::uint32_t>(position));
    columns_.load(position + sizeof(std::uint32_t));
    links_ = columns_.links();
  }

  void save(std::uint32_t turns, std::byte* position) {
    store_word(position, turns);
    columns_.save(position + sizeof turns);
  }

  [[nodiscard]] HWY_INLINE Bits group_at(Cell pick) const {
    return links_.flood(only<Bits>({pick.col - 1, stacks_.height - pick.row}));
  }

  HWY_INLINE Links<Bits> clear(const Bits& group) {
    const Outline outline(group);
    const Links<Bits> after = columns_.preview(links_, outline);
    columns_.clear(outline, undo_);
    return after;
  }

  // The groups that outlast most peeling come first, so a large garage need not be measured whole.
  void add_large_moves(std::size_t most, std::vector<Child>& children) {
    constexpr int kMostPeels = 6;
    Bits left = links_.cars;
    for (int peels = kMostPeels; peels >= 0 && most < kCells && children.size() < most; --peels) {
      const Bits groups = links_.flood(left & (links_.peeled(peels) - links_.lone_cars()));
      add_moves(groups, kCells, children);
      left = left - groups;
    }
    add_moves(left, most, children);
    if (children.size() <= most) return;
    put_largest_first(children, most);
    children.resize(most);
  }

  static void put_largest_first(std::vector<Child>& children, std::size_t count) {
    std::partial_sort(
        children.begin(), children.begin() + count, children.end(), [](auto& one, auto& other) {
          return one.gain != other.gain ? one.gain > other.gain : one.pick < other.pick;
        });
  }

  void note_largest(std::vector<Child>& children) {
    const std::size_t shown = std::min(children.size(), kMostOnShow);
    put_largest_first(children, shown);
    on_show_.clear();
    for (std::size_t at = 0; at < shown; ++at) {
      on_show_.push_back({group_at(children[at].pick), children[at].gain});
    }
  }

  void add_moves(Bits groups, std::size_t most, std::vector<Child>& children) {
    const int cars = count(links_.cars);
    const Bits lone = links_.lone_cars();
    while (!groups.empty() && children.size() < most) {
      const Spot spot = Outline(groups).first();
      Bits group = only<Bits>(spot);
      if (!group.meets(lone)) group = links_.flood(group);
      groups = groups - group;
      const Outline outline(group);
      const bool empties = outline.size() == cars && !columns_.has_reserve();
      children.push_back({{stacks_.height - spot.level, spot.column + 1},
                          gain_of(outline),
                          turns_ == 1 || empties});
    }
  }

  // The largest groups on show, each less sure than the one before; and, while turns remain to use
  // it, how well the colours are gathered. The weights were chosen on generated boards. Only
  // groups that touch `stirred` have to be measured again.
  [[nodiscard]] HWY_INLINE float promise(const Links<Bits>& links, const Bits& stirred,
                                         int turns) const {
    constexpr std::array kSureness{1.0F, 0.85F, 0.7F, 0.6F};
    constexpr float kTurnsToGather = 8;
    std::array<int, kSureness.size()> largest{};
    for (const Group& group : on_show_)
      keep_largest(largest, group.cars.meets(stirred) ? 0 : group.gain);
    for (Bits left = links.peeled(peels_) & links.flood(stirred); !left.empty();) {
      const Bits group = links.flood(only<Bits>(Outline(left).any()));
      left = left - group;
      keep_largest(largest, gain_of(Outline(group)));
    }
    float sum = 0;
    for (int place = 0; place < std::min<int>(turns, largest.size()); ++place) {
      sum += kSureness[place] * static_cast<float>(largest[place]);
    }
    const int gathered = count(links.up) + count(links.right) - 2 * count(links.lone_cars());
    return sum + std::min(static_cast<float>(turns - 1) / kTurnsToGather, 1.0F) *
                     static_cast<float>(gathered) / 2;
  }

  const Stacks& stacks_;
  Columns<Bits> columns_;
  typename Columns<Bits>::Undo undo_;
  Links<Bits> links_;
  std::vector<Group> on_show_;  // the largest, in the position that is being rated
  int turns_ = 0;
  int peels_ = 0;  // groups that are gone after this many are too small to measure
  std::vector<std::byte> start_;
};

std::unique_ptr<search::Model> make_for_target(const Stacks& stacks) {
  return std::make_unique<BitModel<SmallBoard>>(stacks);
}

}  // namespace gridmax::garage::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridmax::garage {

std::unique_ptr<search::Model> make_model(const Stacks& stacks, Simd simd) {
  using falling::WordBoard;
  if (stacks.board_side() == 16) return GRIDMAX_KERNEL(simd, make_for_target)(stacks);
  if (stacks.board_side() == 32)
    return std::make_unique<HWY_NAMESPACE::BitModel<WordBoard<32>>>(stacks);
  return std::make_unique<HWY_NAMESPACE::BitModel<WordBoard<64>>>(stacks);
}

}  // namespace gridmax::garage
#endif
