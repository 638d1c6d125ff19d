#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "gridmax/solution.hpp"

namespace gridmax {

/// The best few keys by score. Of equal scores the smaller key wins, and a key keeps its best.
/// Offers pile up until there are twice as many as places, so each costs O(log places) on average.
template <class Key>
class Leaderboard {
 public:
  struct Entry {
    Score score;
    Key key;

    bool operator<(const Entry& other) const {
      return score != other.score ? score > other.score : key < other.key;
    }
  };

  /// Keeps `places` entries, and at least one.
  explicit Leaderboard(int places) : places_(static_cast<std::size_t>(std::max(places, 1))) {}

  void offer(Score score, const Key& key) {
    const Entry entry{score, key};
    if (bar_ && !(entry < *bar_)) return;
    if (!best_ || entry < *best_) best_ = entry;
    entries_.push_back(entry);
    if (entries_.size() / 2 >= places_ || (!bar_ && entries_.size() == places_)) trim();
  }

  /// Only an entry that beats this one can win a place. It may lag behind the last place.
  [[nodiscard]] const std::optional<Entry>& bar() const { return bar_; }
  [[nodiscard]] const std::optional<Entry>& best() const { return best_; }
  [[nodiscard]] std::size_t places() const { return places_; }

  void limit_places(std::size_t most) { places_ = std::min(places_, most); }

  /// Best first.
  const std::vector<Entry>& ranked() {
    trim();
    std::sort(entries_.begin(), entries_.end());
    return entries_;
  }

 private:
  void trim() {
    std::sort(entries_.begin(), entries_.end(), [](const Entry& one, const Entry& other) {
      return one.key != other.key ? one.key < other.key : one.score > other.score;
    });
    const auto same_key = [](const Entry& one, const Entry& other) { return one.key == other.key; };
    entries_.erase(std::unique(entries_.begin(), entries_.end(), same_key), entries_.end());
    if (entries_.size() < places_) return;
    const auto last = entries_.begin() + static_cast<std::ptrdiff_t>(places_) - 1;
    std::nth_element(entries_.begin(), last, entries_.end());
    bar_ = *last;
    entries_.erase(last + 1, entries_.end());
  }

  std::size_t places_;
  std::vector<Entry> entries_;
  std::optional<Entry> bar_;
  std::optional<Entry> best_;
};

}  // namespace gridmax
