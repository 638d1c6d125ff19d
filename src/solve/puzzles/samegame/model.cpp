// The game on bitboards. Highway includes this file once for each instruction set.

#include "solve/puzzles/samegame/model.hpp"

#include <algorithm>
#include <vector>

#include "base/dispatch.hpp"
#include "base/hash.hpp"
#include "solve/puzzles/falling/word_board.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/puzzles/samegame/model.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solve/puzzles/falling/vector_board-inl.hpp"
#include "solve/puzzles/samegame/features-inl.hpp"
#include "solve/puzzles/samegame/promise-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::samegame::HWY_NAMESPACE {

using search::Child;

template <class Bits>
class BitModel final : public Model {
 public:
  BitModel(const Game& game, const Network& network)
      : network_(network), rows_(game.rows()), first_(game), now_(first_), next_(first_) {}

  std::vector<std::byte> start() override {
    std::vector<std::byte> position(first_.bytes());
    first_.save(position.data());
    return position;
  }

  void list(const std::byte* position, std::vector<Child>& children) override {
    now_.load(position);
    const Links<Bits> links = now_.links();
    for (Bits left = links.cars - links.lone_cars(); !left.empty();) {
      const Bits group = links.flood(only<Bits>(Outline(left).first()));
      left = left - group;
      add_child(group, links.cars, children);
    }
  }

  void rate(const std::byte* position, search::MoveHistory& history,
            std::vector<Child>& children) override {
    if (remembered_.empty()) remembered_.resize(first_.bytes() * rows_ > 1000 ? kRemembered : 256);
    now_.load(position);
    const Links<Bits> links = now_.links();
    const Bits texture = now_.commonest() ^ links.up;
    for (Bits left = links.cars - links.lone_cars(); !left.empty();) {
      const Bits group = links.flood(only<Bits>(Outline(left).any()));
      left = left - group;
      const Bits near = around(and_above(and_below(group)));
      const std::uint64_t likeness = hash_words((group ^ (texture & near)).words());
      const bool is_only_move = ((links.up | links.right) - group).empty();
      if (!is_only_move && history.dismisses(likeness)) continue;
      const Bits filled = add_child(group, links.cars, children);
      children.back().likeness = likeness;
      if (!children.back().ends_game) rate_last(filled, children);
    }
    finish_batch(children);
  }

  void play(const std::byte* position, Cell pick, std::byte* next) override {
    now_.load(position);
    const Links<Bits> links = now_.links();
    next_.clear(now_, links.flood(only<Bits>({pick.col - 1, rows_ - pick.row})), links.cars);
    next_.save(next);
  }

  // Splitting a colour never earns more than clearing it at once, and a last cell stays for good.
  Score ceiling(const std::byte* position) override {
    now_.load(position);
    Score most = 0;
    bool can_clear = true;
    for (int at = 0; at < now_.colours; ++at) {
      const int cells = count(now_.planes[at]);
      if (cells > 0) most += cells == 1 ? -worth(1) : worth(cells);
      can_clear = can_clear && cells != 1;
    }
    return most + (can_clear ? kClearBonus : 0);
  }

  Features features(const std::byte* position) override {
    now_.load(position);
    Features features;
    describe(now_, now_.links().cars, features);
    return features;
  }

 private:
  // The network was taught to count a near miss as part of the bonus, which here it cannot be.
  static constexpr float kCostOfDoom = kClearBonus / 2.0F;
  static constexpr std::size_t kRemembered = 1 << 15;

  // Moves that commute lead to one position by many ways, so recent promises are kept.
  struct Remembered {
    std::uint32_t check = 0;
    float promise = 0;
  };

  /// Leaves the position after the move in `next_`, and returns its cells.
  HWY_INLINE Bits add_child(const Bits& group, const Bits& filled, std::vector<Child>& children) {
    next_.clear(now_, group, filled);
    const Links<Bits> after = next_.links();
    const Outline outline(group);
    const Spot spot = outline.first();
    Child& child = children.emplace_back();
    child.pick = {rows_ - spot.level, spot.column + 1};
    child.ends_game = (after.up | after.right).empty();
    child.gain = worth(outline.size()) + (child.ends_game ? next_.bonus() : 0);
    return after.cars;
  }

  Remembered& memory_of(const Child& child) {
    return remembered_[child.hash & (remembered_.size() - 1)];
  }

  HWY_INLINE void rate_last(const Bits& filled, std::vector<Child>& children) {
    Child& child = children.back();
    child.hash = hash_bytes(next_.planes.data(), next_.bytes());
    child.family = hash_bytes(&next_.commonest(), sizeof(Bits));
    if (const Remembered& known = memory_of(child); known.check == child.hash >> 32) {
      child.promise = known.promise;
      return;
    }
    describe(next_, filled, batch_[batch_size_]);
    waiting_[batch_size_++] = children.size() - 1;
    if (batch_size_ == kBatch) finish_batch(children);
  }

  void finish_batch(std::vector<Child>& children) {
    if (batch_size_ == 0) return;
    const Values<kBatch> values = promises(network_, batch_.data());
    for (std::size_t one = 0; one < batch_size_; ++one) {
      Child& child = children[waiting_[one]];
      child.promise = values[one] - (batch_[one].is_doomed ? kCostOfDoom : 0);
      memory_of(child) = {static_cast<std::uint32_t>(child.hash >> 32), child.promise};
    }
    batch_size_ = 0;
  }

  const Network& network_;
  int rows_;
  Position<Bits> first_;
  Position<Bits> now_;
  Position<Bits> next_;
  std::array<Features, kBatch> batch_;
  std::array<std::size_t, kBatch> waiting_{};
  std::size_t batch_size_ = 0;
  std::vector<Remembered> remembered_;
};

std::unique_ptr<Model> make_for_target(const Game& game, const Network& network) {
  if (std::max(game.rows(), game.cols()) <= SmallBoard::kSide) {
    return std::make_unique<BitModel<SmallBoard>>(game, network);
  }
  return std::make_unique<BitModel<falling::WordBoard<kMaxSide>>>(game, network);
}

}  // namespace gridmax::samegame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridmax::samegame {

std::unique_ptr<Model> make_model(const Game& game, Simd simd, const Network& network) {
  return GRIDMAX_KERNEL(simd, make_for_target)(game, network);
}

}  // namespace gridmax::samegame
#endif
