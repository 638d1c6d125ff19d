#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace gridmax {

/// A set in one array. On the million edges of a large input, std::unordered_set's allocations
/// take several times as long as all the rest of making it.
class KeySet {
 public:
  /// Returns whether the key is new.
  bool insert(std::uint64_t key) {
    if (key == kVacant) return !std::exchange(has_vacant_key_, true);
    if (2 * size_ == slots_.size()) grow();
    const bool is_new = std::exchange(slot_of(key), key) == kVacant;
    size_ += is_new ? 1 : 0;
    return is_new;
  }

 private:
  static constexpr std::uint64_t kVacant = 0;

  std::uint64_t& slot_of(std::uint64_t key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = scramble(key) & mask;
    while (slots_[at] != kVacant && slots_[at] != key) at = (at + 1) & mask;
    return slots_[at];
  }

  void grow() {
    const std::vector<std::uint64_t> old =
        std::exchange(slots_, std::vector<std::uint64_t>(slots_.empty() ? 16 : 2 * slots_.size()));
    for (const std::uint64_t key : old) {
      if (key != kVacant) slot_of(key) = key;
    }
  }

  std::vector<std::uint64_t> slots_;  // a power of two, at most half full
  std::size_t size_ = 0;
  bool has_vacant_key_ = false;
};

}  // namespace gridmax
