#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <utility>
#include <vector>

namespace gridmax::search {

inline constexpr float kAnyChange = -std::numeric_limits<float>::infinity();

/// The positions of a beam are much alike, and so a move does much the same to the rank of each.
/// This remembers what it did, so that a move which is likely to fall short need not be rated.
///
/// A move is known by its *likeness*: a hash of the move and of what stands near it.
class MoveHistory {
 public:
  static constexpr float kUnknown = std::numeric_limits<float>::infinity();

  /// For a position after this many moves, whose child is kept only if its rank changes by at least
  /// `least_change`; and, with `is_one_of_a_kind`, only if it is the best of its family.
  void expect(int moves, float least_change, bool is_one_of_a_kind) {
    moves_ = static_cast<std::int16_t>(moves);
    least_change_ = least_change;
    is_one_of_a_kind_ = is_one_of_a_kind;
  }

  void prefetch(std::uint64_t likeness) const {
    if (!entries_.empty()) __builtin_prefetch(&entries_[likeness % kEntries]);
  }

  /// What such a move has lately done to the rank, or kUnknown.
  [[nodiscard]] float change_of(std::uint64_t likeness) const {
    if (entries_.empty()) return kUnknown;
    const Entry& entry = entries_[likeness % kEntries];
    return is_of(entry, likeness) ? entry.change : kUnknown;
  }

  /// `rival` is the best known change among the moves that lead to the same family.
  [[nodiscard]] bool dismisses(float change, float rival = kAnyChange) {
    const float least = std::max(least_change_, is_one_of_a_kind_ ? rival : kAnyChange);
    const bool falls_short = change < least - kCaution * usual_error_;
    dismissed_ += falls_short ? 1 : 0;
    return falls_short;
  }

  void note(std::uint64_t likeness, float change) {
    entries_.resize(kEntries);
    Entry& entry = entries_[likeness % kEntries];
    if (is_of(entry, likeness)) {
      usual_error_ += (std::abs(change - entry.change) - usual_error_) / 1024;
      change = (change + entry.change) / 2;
    }
    entry = {check_of(likeness), moves_, change};
  }

  /// How many moves were dismissed since the last call.
  std::uint64_t take_dismissed() { return std::exchange(dismissed_, 0); }

 private:
  struct Entry {
    std::uint16_t check = 0;
    std::int16_t moves = std::numeric_limits<std::int16_t>::min();
    float change = 0;
  };

  static constexpr std::size_t kEntries = 1 << 15;
  static constexpr int kMovesUntilStale = 4;
  static constexpr float kCaution = 0.6F;  // the benefit of the doubt, in usual errors

  static std::uint16_t check_of(std::uint64_t likeness) { return likeness >> 48; }

  [[nodiscard]] bool is_of(const Entry& entry, std::uint64_t likeness) const {
    return entry.check == check_of(likeness) && std::abs(entry.moves - moves_) <= kMovesUntilStale;
  }

  std::vector<Entry> entries_;
  std::int16_t moves_ = 0;
  float least_change_ = kAnyChange;
  bool is_one_of_a_kind_ = false;
  float usual_error_ = 0;
  std::uint64_t dismissed_ = 0;
};

}  // namespace gridmax::search
