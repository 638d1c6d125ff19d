#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>

#include "base/bytes.hpp"

namespace gridmax::falling {

// A set of cells. Each column is a lane of bits, with bit 0 on the floor:
//
//   bit 2 | . A       a neighbour above is one bit higher,
//   bit 1 | A A       one to the right is in the next lane
//   bit 0 | A .       lanes = {0b011, 0b110}
//
// This one is built from plain words, for any CPU and any size. VectorBoard has the same members.
template <int kSideValue, int kColumns = kSideValue>
class WordBoard {
 public:
  static constexpr int kSide = kSideValue;
  static constexpr int kLanesPerWord = 64 / kSide;
  using Words = std::array<std::uint64_t, kColumns / kLanesPerWord>;
  /// A colour's number.
  using Car = std::conditional_t<kSide == 16, std::uint16_t, std::uint32_t>;
  /// The cars of one column, floor first.
  using Column = std::array<Car, kSide>;

  [[nodiscard]] const Words& words() const { return words_; }
  [[nodiscard]] bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  [[nodiscard]] bool meets(const WordBoard& other) const { return !(*this & other).empty(); }

  WordBoard operator&(const WordBoard& other) const {
    return from([&](std::size_t at) { return words_[at] & other.words_[at]; });
  }
  WordBoard operator|(const WordBoard& other) const {
    return from([&](std::size_t at) { return words_[at] | other.words_[at]; });
  }
  WordBoard operator^(const WordBoard& other) const {
    return from([&](std::size_t at) { return words_[at] ^ other.words_[at]; });
  }
  WordBoard operator-(const WordBoard& other) const {
    return from([&](std::size_t at) { return words_[at] & ~other.words_[at]; });
  }

  /// Every cell moved. Those that leave the board are lost.
  template <int kSteps = 1>
  [[nodiscard]] WordBoard up() const {
    return from([&](std::size_t at) { return (words_[at] & low_bits(kSide - kSteps)) << kSteps; });
  }
  template <int kSteps = 1>
  [[nodiscard]] WordBoard down() const {
    return from([&](std::size_t at) { return words_[at] >> kSteps & low_bits(kSide - kSteps); });
  }
  [[nodiscard]] WordBoard right() const {
    return from([&](std::size_t at) {
      return words_[at] << (kSide - 1) << 1 | (at > 0 ? words_[at - 1] >> (64 - kSide) : 0);
    });
  }
  [[nodiscard]] WordBoard left() const {
    return from([&](std::size_t at) {
      const std::uint64_t next = at + 1 < words_.size() ? words_[at + 1] : 0;
      return words_[at] >> (kSide - 1) >> 1 | next << (64 - kSide);
    });
  }

  [[nodiscard]] WordBoard and_above() const {
    // Taking 1 from a lane flips its lowest cell and all below. The top bit stops the borrow.
    constexpr std::uint64_t kTops = ~low_bits(kSide - 1);
    return from([&](std::size_t at) {
      const std::uint64_t word = words_[at];
      return word | (((word | kTops) - low_bits(1)) ^ ~kTops);
    });
  }

  /// Every cell from one column to another. They may be off the board.
  static WordBoard columns(int left, int right) {
    WordBoard board;
    for (int column = std::max(left, 0); column <= std::min(right, kColumns - 1); ++column)
      board.set_lane(column, kLane);
    return board;
  }

  /// Some of the columns, from `left` on, which must start a word.
  template <int kFewer>
  [[nodiscard]] WordBoard<kSide, kFewer> strip(int left) const {
    return WordBoard<kSide, kFewer>::from(
        [&](std::size_t at) { return words_[left / kLanesPerWord + at]; });
  }

  void set_lane(int column, std::uint64_t bits) {
    const int shift = column % kLanesPerWord * kSide;
    std::uint64_t& word = words_[column / kLanesPerWord];
    word = (word & ~(kLane << shift)) | bits << shift;
  }

  static Column column_at(const Car* floor) { return load_word<Column>(floor); }

  /// The cars of `lower` below `level`, and those of `upper` from there up.
  static Column spliced(Column lower, const Column& upper, int level) {
    for (Car at = 0; at < kSide; ++at) {
      lower[at] = static_cast<int>(at) < level ? lower[at] : upper[at];
    }
    return lower;
  }

  /// A bit for each level at which two columns hold the same number.
  static std::uint64_t same_cars(const Column& one, const Column& other) {
    // Multiplying by this gathers the lowest bit of each byte at the top of the word.
    constexpr std::uint64_t kGather = 0x0102040810204080;
    std::array<std::uint8_t, kSide> equal;
    for (int at = 0; at < kSide; ++at) equal[at] = one[at] == other[at] ? 1 : 0;
    std::uint64_t same = 0;
    for (int at = 0; at < kSide; at += 8)
      same |= load_word<std::uint64_t>(&equal[at]) * kGather >> 56 << at;
    return same;
  }

  /// Moves a column's lowest `count` cars up by `steps`.
  static void raise_cars(Car* floor, int count, int steps) {
    std::copy_backward(floor, floor + count, floor + count + steps);
  }

 private:
  template <int, int>
  friend class WordBoard;

  static constexpr std::uint64_t kLane = ~0ULL >> (64 - kSide);

  // In every lane.
  static constexpr std::uint64_t low_bits(int count) {
    return ~0ULL / kLane * ((1ULL << count) - 1);
  }

  template <class WordAt>
  static WordBoard from(WordAt word_at) {
    WordBoard board;
    for (std::size_t at = 0; at < board.words_.size(); ++at) board.words_[at] = word_at(at);
    return board;
  }

  Words words_{};
};

}  // namespace gridmax::falling
