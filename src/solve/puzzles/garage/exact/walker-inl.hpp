// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_GARAGE_WALKER) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_GARAGE_WALKER
#undef GRIDMAX_GARAGE_WALKER
#else
#define GRIDMAX_GARAGE_WALKER
#endif

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "solve/puzzles/garage/columns-inl.hpp"
#include "solve/puzzles/garage/exact/commuting-inl.hpp"
#include "solve/puzzles/garage/exact/incumbent.hpp"
#include "solve/puzzles/garage/exact/search.hpp"
#include "solve/puzzles/garage/exact/sieve-inl.hpp"
#include "solve/search/parallel.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridmax::garage::HWY_NAMESPACE {

/// One thread's depth-first search. The wanted play is the best one, and of those the first in
/// reading order. Each cut drops only plays that cannot be it, so the cuts can be combined freely.
///
/// A move is *poor* if its gain, plus the best total for one turn fewer, is below the target. A
/// play that reaches the target must then need the move for more than its gain: if it could be left
/// out at no cost to the later moves, the rest would beat the best total for one turn fewer.
/// Until some later move may have been changed by it, the poor move is *owed*. The last move repays
/// only what it overlaps: if none of its cells was moved, it would have earned as much without.
template <class Bits>
class alignas(search::kThreadGap) Walker {
 public:
  Walker(const Question& question, Incumbent& incumbent, Budget& budget)
      : turns_(question.turns),
        one_turn_fewer_(question.one_turn_fewer),
        two_turns_fewer_(question.two_turns_fewer),
        height_(question.stacks.height),
        max_gain_(question.stacks.max_gain),
        most_at_start_(question.stacks.height * question.stacks.width + question.stacks.commonest),
        incumbent_(incumbent),
        budget_(budget),
        columns_(question.stacks),
        frames_(static_cast<std::size_t>(question.turns)) {
    Frame& root = frames_[0];
    root.links = columns_.links();
    root.largest = largest_gain(root.links, root.links.cars - root.links.lone_cars(), kLoneGain);
  }

  static std::size_t bytes(const Question& question) {
    return question.stacks.cars.size() * sizeof(typename Bits::Car) +
           static_cast<std::size_t>(question.turns) * sizeof(Frame);
  }

  /// In reading order.
  std::vector<Spot> first_moves() {
    std::vector<Spot> moves;
    const Links<Bits>& links = frames_[0].links;
    for (Bits left = links.cars; !left.empty();) {
      moves.push_back(Outline(left).first());
      left = left - links.flood(only<Bits>(moves.back()));
    }
    return moves;
  }

  /// Offers the incumbent the best play that starts at `first`.
  void explore(std::size_t branch, Spot first) {
    branch_ = branch;
    Frame& root = frames_[0];
    root.asleep = root.links.flood(cells_before(first) & root.links.cars);
    root.untried = root.links.flood(only<Bits>(first));
    target_ = incumbent_.target(branch_);
    if (turns_ == 2) keep_hopeful_moves(root);
    // A loop, since a thousand turns of recursion would overflow the stack.
    for (int depth = 0; depth >= 0;) {
      if (has_hope(depth)) {
        depth += try_next_move(depth) ? 1 : 0;
      } else if (--depth >= 0) {
        columns_.restore(frames_[depth].undo);
      }
    }
  }

 private:
  using Moves = std::uint32_t;  // a bit for each depth

  // A position on the current path, and the move that is being tried from it.
  struct alignas(search::kThreadGap) Frame {
    Links<Bits> links;
    Bits untried;
    // Groups that come before an earlier move in reading order, and commute with it and with every
    // move since. The play that takes one of them first is as good, and comes earlier.
    Bits asleep;
    Bits moved;       // the cells that this move changes
    int largest = 0;  // no group here earns more
    int score = 0;
    int cars_cleared = 0;
    Moves owed = 0;
    Spot pick;
    typename Columns<Bits>::Undo undo;
  };

  // Few enough that a stop is noticed within a few milliseconds.
  static constexpr std::uint64_t kPositionsPerReport = (1 << 20) / (Bits::kSide * Bits::kSide);

  static Bits cells_before(Spot spot) {
    Bits cells;
    const std::uint64_t from_level = ~0ULL >> (64 - Bits::kSide) >> spot.level << spot.level;
    for (int column = 0; column < Bits::kSide; ++column) {
      cells.set_lane(column, column < spot.column ? from_level : from_level & (from_level - 1));
    }
    return cells;
  }

  /// Counts a position. The threads share news only now and then: an old target is just a weaker
  /// one.
  HWY_INLINE bool goes_on() {
    if (++positions_ == kPositionsPerReport) {
      has_stopped_ = !budget_.spend(std::exchange(positions_, 0));
      target_ = incumbent_.target(branch_);
    }
    return !has_stopped_;
  }

  HWY_INLINE bool has_hope(int depth) {
    const Frame& frame = frames_[depth];
    const int most = frame.score + (turns_ - depth) * max_gain_;
    return !frame.untried.empty() && most >= target_ && goes_on();
  }

  /// The least gain that is not poor.
  [[nodiscard]] HWY_INLINE int fair_gain() const {
    return one_turn_fewer_ ? target_ - static_cast<int>(*one_turn_fewer_) : 0;
  }

  /// Returns whether it has stepped down into a new frame.
  HWY_INLINE bool try_next_move(int depth) {
    Frame& frame = frames_[depth];
    frame.pick = Outline(frame.untried).first();
    const Bits group = frame.links.flood(only<Bits>(frame.pick));
    frame.untried = frame.untried - group;
    frame.asleep = frame.asleep | group;

    const Outline outline(group);
    const int gain = gain_of(outline);
    const int score = frame.score + gain;
    const int turns_after = turns_ - depth - 1;
    if (turns_after == 0) {
      offer(score, depth + 1);
      return false;
    }

    // The cars are moved last, since most positions are given up on their links alone.
    Frame& next = frames_[depth + 1];
    next.links = columns_.preview(frame.links, outline);
    if (next.links.cars.empty()) offer(score, depth + 1);
    frame.moved = and_above(group);
    frame.undo.left = outline.left();
    frame.undo.right = outline.right();
    next.score = score;
    next.cars_cleared = frame.cars_cleared + outline.size();
    next.owed = still_owed(frame.owed, group, depth) | (gain < fair_gain() ? Moves{1} << depth : 0);
    if (turns_after > 2) {
      next.untried = next.links.cars;
      next.largest = largest_after(frame, next, frame.largest);
      if (turns_after == 3) keep_near_moves(depth + 1);
    } else if (turns_after == 2) {
      choose_last_but_one(frame, next);
    } else {
      next.untried = may_earn(next.links, target_ - score);
    }
    if (next.untried.empty()) return false;
    next.asleep = commuting(frame.asleep, group, frame.links, next.links);
    next.untried = next.untried - next.asleep;
    if (next.untried.empty()) return false;
    columns_.clear(outline, frame.undo);
    if (turns_after == 2) keep_hopeful_moves(next);
    return true;
  }

  static HWY_INLINE int largest_after(const Frame& frame, const Frame& next, int least) {
    return largest_touching(next.links, frame.moved, frame.undo.left, frame.undo.right, least);
  }

  /// A group in an owed move's own columns settles the debt, since it moves those cells again. One
  /// beside them does not, if it has stood still since and was not linked to them before that move.
  [[nodiscard]] HWY_INLINE Moves still_owed(Moves owed, const Bits& played, int depth) const {
    const auto& columns = frames_[depth].undo;
    for (Moves rest = owed; rest != 0; rest &= rest - 1) {
      const int earlier = std::countr_zero(rest);
      const Frame& debtor = frames_[earlier];
      const bool shares_column =
          columns.left <= debtor.undo.right && debtor.undo.left <= columns.right;
      Bits unsure = debtor.links.step(debtor.moved);
      for (int later = earlier + 1; later < depth; ++later) unsure = unsure | frames_[later].moved;
      if (shares_column || played.meets(around(debtor.moved) & unsure))
        owed &= ~(Moves{1} << earlier);
    }
    return owed;
  }

  /// The moves that may change a group that has one of these cells.
  static HWY_INLINE Bits moves_reaching(const Links<Bits>& links, const Bits& cells) {
    return links.flood(and_below(around(links.flood(cells))));
  }

  /// With three turns left, take a poor move that is out of reach of all that can reach an owed
  /// one. The last two moves must then repay one each. The one that repays the owed move is a group
  /// that stands now, and both can be left out. So the rest must not beat the best total for two
  /// turns fewer.
  HWY_INLINE void keep_near_moves(int depth) {
    if (!two_turns_fewer_) return;
    Frame& frame = frames_[depth];
    Bits near = frame.untried;
    for (Moves rest = frame.owed; rest != 0; rest &= rest - 1) {
      const int earlier = std::countr_zero(rest);
      const int gain = frames_[earlier + 1].score - frames_[earlier].score;
      if (gain + frame.largest + *two_turns_fewer_ >= target_) continue;
      const Bits repaying = moves_reaching(frame.links, frames_[earlier].moved);
      near = near & moves_reaching(frame.links, around(and_above(repaying)));
    }
    frame.untried = near | may_earn(frame.links, fair_gain());
  }

  /// `largest` is exact only where that matters: from the least that the move must earn, or else
  /// from half of what the two must.
  HWY_INLINE void choose_last_but_one(const Frame& frame, Frame& next) const {
    const int least = least_gain(next);
    const int short_of_half = (target_ - next.score - 1) / 2;
    next.largest = largest_after(
        frame, next, std::max(frame.largest, least > kLoneGain ? least - 1 : short_of_half));
    next.untried = next.largest < least ? Bits() : may_earn(next.links, least);
    if (!next.untried.empty()) keep_repaying_moves(next);
  }

  /// With two turns left, the least that the first must earn. The last earns at most the whole
  /// garage's area, and the cars of one colour: those there at the start, and one more for each car
  /// cleared since. The first clears at most half its gain, so need <= gain + last + gain / 2.
  [[nodiscard]] HWY_INLINE int least_gain(const Frame& frame) const {
    const int need = target_ - frame.score;
    const int last = most_at_start_ + frame.cars_cleared;
    return std::max(need - max_gain_, (need - last) * 2 / 3);
  }

  /// With two turns left, a last group that this move does not touch is part of one that stands
  /// now. So a move that earns less than this must be overlapped by the last.
  [[nodiscard]] HWY_INLINE int sufficient_gain(const Frame& frame) const {
    return target_ - frame.score - frame.largest;
  }

  /// If such a move leaves an owed one to be repaid too, the last group must overlap what both have
  /// moved. Follow it from the owed move's cells: the first cell that this move changes is in or
  /// beside a group that has one of those cells now.
  HWY_INLINE void keep_repaying_moves(Frame& frame) const {
    const Links<Bits> links = frame.links;
    Bits kept = frame.untried;
    for (Moves rest = frame.owed; rest != 0 && !kept.empty(); rest &= rest - 1) {
      const Bits& moved = frames_[std::countr_zero(rest)].moved;
      kept = kept & moves_reaching(links, moved);
    }
    const int sufficient = sufficient_gain(frame);
    frame.untried =
        sufficient > frame.largest ? kept : kept | (frame.untried & may_earn(links, sufficient));
  }

  HWY_INLINE void keep_hopeful_moves(Frame& frame) {
    frame.untried = sieve(columns_, frame.links, frame.untried,
                          {target_ - frame.score, least_gain(frame), sufficient_gain(frame)},
                          [this]() HWY_ATTR { return goes_on(); });
  }

  HWY_INLINE void offer(int score, int moves) {
    if (score >= target_) record(score, moves);
  }

  HWY_NOINLINE void record(int score, int moves) {
    search::Variation line{score};
    for (int depth = 0; depth < moves; ++depth) {
      const Spot pick = frames_[depth].pick;
      line.picks.push_back({height_ - pick.level, pick.column + 1});
    }
    incumbent_.offer(std::move(line), branch_);
    target_ = incumbent_.target(branch_);
  }

  // Copies, so that a position reads nothing near what another thread writes.
  int turns_;
  std::optional<Score> one_turn_fewer_;
  std::optional<Score> two_turns_fewer_;
  int height_;
  int max_gain_;
  int most_at_start_;  // the whole garage's area, and the cars of the commonest colour in it

  Incumbent& incumbent_;
  Budget& budget_;
  Columns<Bits> columns_;
  std::vector<Frame> frames_;
  std::size_t branch_ = 0;
  int target_ = 0;
  std::uint64_t positions_ = 0;
  bool has_stopped_ = false;
};

}  // namespace gridmax::garage::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
