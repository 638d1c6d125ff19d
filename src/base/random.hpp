#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace gridmax {

/// SplitMix64's mixer: a one-to-one function whose every output bit depends on every input bit.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}

/// Seeded numbers that are the same on every platform, which <random>'s distributions are not.
/// Draw once per statement: compilers evaluate a call's arguments in different orders.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

  /// From `least` to `greatest`, both included.
  int between(int least, int greatest) {
    const auto choices = static_cast<std::uint64_t>(std::int64_t{greatest} - least + 1);
    return static_cast<int>(least + static_cast<std::int64_t>(next() % choices));
  }

  bool one_in(int chances) { return between(1, chances) == 1; }

  template <class Items>
  auto pick(const Items& items) {
    return *std::next(std::begin(items), between(0, static_cast<int>(std::size(items)) - 1));
  }

  template <class Items>
  void shuffle(Items&& items) {
    for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
      std::swap(items[last], items[between(0, last)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridmax
