// The game on bitboards. Highway includes this file once for each instruction set.

#include "solve/puzzles/samegame/model.hpp"

#include <algorithm>
#include <span>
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
      : network_(network),
        rows_(game.rows()),
        cols_(game.cols()),
        first_(game),
        now_(first_),
        next_(first_) {}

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
    now_.load(position);
    const Links<Bits> links = now_.links();
    const std::span<Move> moves = moves_of(links, history);
    float best_in_family = search::kAnyChange;
    for (Move& move : moves) {
      move.change = history.change_of(move.likeness);
      const bool is_rival = move.keeps_family && move.change < search::MoveHistory::kUnknown;
      best_in_family = std::max(best_in_family, is_rival ? move.change : search::kAnyChange);
    }
    std::size_t count = 0;
    for (const Move& move : moves) {
      const float rival = move.keeps_family ? best_in_family : search::kAnyChange;
      hopeful_[count] = &move;
      count += moves.size() > 1 && history.dismisses(move.change, rival) ? 0 : 1;
    }
    for (const Move* move : std::span(hopeful_).first(count)) {
      const Bits filled = add_child(move->group, links.cars, children);
      children.back().likeness = move->likeness;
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

  // Of each column: where the commonest colour's cells are, and its height.
  std::span<const std::uint64_t> traits(const std::byte* position) override {
    now_.load(position);
    const Bits& held = now_.commonest();
    const Outline outline(held);
    const auto colour = static_cast<std::uint64_t>(&held - now_.planes.data());
    const Outline filled(now_.links().cars);
    std::size_t count = 0;
    for (std::uint64_t column = 0; std::cmp_less(column, cols_); ++column) {
      const auto at = static_cast<int>(column);
      traits_[count++] = scramble(outline.lane(at) << 16 | (colour + 1) << 8 | column);
      traits_[count++] = scramble(filled.lane(at) << 16 | column);
    }
    return std::span(traits_).first(count);
  }
  [[nodiscard]] float cost_of_crowding() const override {
    return kCostOfCrowding * static_cast<float>(rows_ * cols_);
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
  static constexpr float kCostOfCrowding = 0.13F;  // for each cell; chosen on generated boards
  static constexpr std::size_t kMostMoves = Bits::kSide * Bits::kSide / 2 + 1;

  struct Move {
    Bits group;
    std::uint64_t likeness = 0;
    float change = 0;  // that is expected of the rank
    bool keeps_family = false;
  };

  HWY_INLINE std::span<Move> moves_of(const Links<Bits>& links,
                                      const search::MoveHistory& history) {
    std::size_t count = 0;
    Bits taken = links.lone_cars();
    for (Bits seeds = links.peeled(2); !seeds.empty(); seeds = seeds - taken) {
      const Bits group = links.flood(only<Bits>(Outline(seeds).any()));
      taken = taken | (moves_[count++].group = group);
    }
    // The rest are whole after three steps, so the CPU can flood many at once. Each has a cell with
    // no link down or to the left, and a few have two.
    const Outline corners(links.cars - taken - links.up.up() - links.right.right());
    corners.for_each([&](Spot corner) HWY_ATTR {
      const Bits group = links.step(links.step(links.step(only<Bits>(corner))));
      moves_[count].group = group;
      count += group.meets(taken) ? 0 : 1;
      taken = taken | group;
    });
    const Bits held = now_.commonest();
    const Bits texture = held ^ links.up;
    const Bits footing = and_below(held);
    for (Move& move : std::span(moves_).first(count)) {
      const Bits near = around(and_above(and_below(move.group)));
      history.prefetch(move.likeness = hash_words((move.group ^ (texture & near)).words()));
      move.keeps_family = !move.group.meets(footing);
    }
    return std::span(moves_).first(count);
  }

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

  HWY_INLINE void rate_last(const Bits& filled, std::vector<Child>& children) {
    Child& child = children.back();
    child.hash = next_.hash();
    child.family = hash_words(next_.commonest().words());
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
    }
    batch_size_ = 0;
  }

  const Network& network_;
  int rows_;
  int cols_;
  Position<Bits> first_;
  Position<Bits> now_;
  Position<Bits> next_;
  std::array<Features, kBatch> batch_;
  std::array<std::size_t, kBatch> waiting_{};
  std::size_t batch_size_ = 0;
  std::array<Move, kMostMoves> moves_;
  std::array<const Move*, kMostMoves> hopeful_{};
  std::array<std::uint64_t, 2 * Bits::kSide> traits_{};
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
