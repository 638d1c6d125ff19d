#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace gridmax::search {

/// A move of a play: which position of the layer before it was made from, and where.
struct Link {
  std::uint32_t parent = 0;
  std::uint16_t row = 0;
  std::uint16_t col = 0;

  friend auto operator<=>(const Link&, const Link&) = default;
};

struct Candidate {
  std::uint64_t hash = 0;
  float rank = 0;
  int score = 0;
  Link link;
};

/// Keeps the highest-ranked distinct positions of those that it is offered.
class Shortlist {
 public:
  void reset(std::size_t places);

  void offer(const Candidate& candidate) {
    if (candidate.rank < cutoff_) return;
    items_.push_back(candidate);
    if (items_.size() >= 2 * places_ + 16) trim();
  }

  /// Drops all but the best. They are then in no order.
  void trim();

  [[nodiscard]] std::vector<Candidate>& items() { return items_; }
  /// Whether a position was dropped for want of room.
  [[nodiscard]] bool has_overflowed() const { return cutoff_ > kLowest; }

 private:
  static constexpr float kLowest = std::numeric_limits<float>::lowest();

  void drop_duplicates();

  std::size_t places_ = 0;
  float cutoff_ = kLowest;
  std::vector<Candidate> items_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace gridmax::search
