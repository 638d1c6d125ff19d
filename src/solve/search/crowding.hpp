#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace gridmax::search {

/// How common each trait is in one layer of a beam. A flaw that the promise cannot see is shared by
/// all the positions with some trait, so those that have rare ones are worth keeping.
class Crowding {
 public:
  /// Only so many of a level are counted, to bound the time that it takes.
  static constexpr std::size_t kMostPositions = 1 << 13;

  void reset() { std::fill(counts_.begin(), counts_.end(), 0); }

  void count(std::span<const std::uint64_t> traits) {
    if (!traits.empty()) counts_.resize(kCounts);
    for (const std::uint64_t trait : traits) ++counts_[trait % kCounts];
  }

  /// The mean, over at most 64 traits, of the binary logarithm of how many positions have each.
  [[nodiscard]] float of(std::span<const std::uint64_t> traits) const {
    if (traits.empty()) return 0;
    double product = 1;
    for (const std::uint64_t trait : traits) product *= std::max<int>(counts_[trait % kCounts], 1);
    return static_cast<float>(std::log2(product) / static_cast<double>(traits.size()));
  }

 private:
  static constexpr std::size_t kCounts = 1 << 14;

  std::vector<std::uint16_t> counts_;
};

}  // namespace gridmax::search
