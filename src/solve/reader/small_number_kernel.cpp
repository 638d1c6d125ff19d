// Parses numbers of up to four digits in two passes. The first finds where each number ends, 64
// bytes at a time, and copies the four bytes before that place. The second converts the copies,
// a vector at a time.

#include <array>
#include <bit>
#include <cstdint>

#include "base/dispatch.hpp"
#include "solve/reader/clean_row.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/reader/small_number_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridmax::reader::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

SmallNumberParser* parser() { return nullptr; }

#else

constexpr std::size_t kBlock = 64;

// One bit for each byte of a block.
struct Classes {
  std::uint64_t digits = 0;
  std::uint64_t spaces = 0;
};

HWY_INLINE Classes classify(const char* block) {
  const hn::CappedTag<std::int8_t, kBlock> tag;
  const auto bits = [&](auto mask) HWY_ATTR {
    std::uint64_t word = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&word));
    return word;
  };
  Classes classes;
  for (std::size_t at = 0; at < kBlock; at += hn::Lanes(tag)) {
    const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::int8_t*>(block + at));
    const auto digit =
        hn::And(hn::Gt(bytes, hn::Set(tag, '0' - 1)), hn::Lt(bytes, hn::Set(tag, '9' + 1)));
    classes.digits |= bits(digit) << at;
    classes.spaces |= bits(hn::Eq(bytes, hn::Set(tag, ' '))) << at;
  }
  return classes;
}

// For each set of ends among eight bytes, where the four bytes before each end are, counted from
// four bytes before the eight. There are at most four ends, since a digit stands between each two.
alignas(16) constexpr auto kGathers = [] {
  std::array<std::array<std::uint8_t, 16>, 256> gathers{};
  for (unsigned ends = 0; ends < gathers.size(); ++ends) {
    for (unsigned rest = ends, at = 0; rest != 0 && at < 16; rest &= rest - 1) {
      for (int byte = 0; byte < 4; ++byte) gathers[ends][at++] = std::countr_zero(rest) + byte;
    }
  }
  return gathers;
}();

HWY_INLINE void copy_numbers(const char* block, std::uint64_t ends, std::uint32_t* row) {
  const hn::Full128<std::uint8_t> tag;
#pragma GCC unroll 8
  for (std::size_t at = 0; at < kBlock; at += 8) {
    const auto here = static_cast<std::uint8_t>(ends >> at);
    const auto text = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(block + at - 4));
    hn::StoreU(hn::TableLookupBytes(text, hn::Load(tag, kGathers[here].data())), tag,
               reinterpret_cast<std::uint8_t*>(row));
    row += std::popcount(unsigned{here});
  }
}

// A lane holds four bytes of text, the last digit highest. Of the bytes that can occur, only
// digits have bit 4 set.
HWY_INLINE void convert(std::uint32_t* row, std::size_t count) {
  const hn::CappedTag<std::uint32_t, kRowSlack> tag;
  const hn::Repartition<std::uint16_t, decltype(tag)> halves;
  for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
    const auto text = hn::LoadU(tag, row + at);
    auto outside = hn::AndNot(text, hn::Set(tag, 0x10101010));
    outside = hn::Or(outside, hn::ShiftRight<8>(outside));
    outside = hn::Or(outside, hn::ShiftRight<16>(outside));
    const auto digits = hn::AndNot(hn::Sub(outside, hn::ShiftRight<4>(outside)),
                                   hn::And(text, hn::Set(tag, 0x0F0F0F0F)));
    const auto pairs =
        hn::ShiftRight<8>(hn::Mul(hn::BitCast(halves, digits), hn::Set(halves, 10 << 8 | 1)));
    const auto values = hn::Mul(hn::BitCast(tag, pairs), hn::Set(tag, 100 << 16 | 1));
    hn::StoreU(hn::ShiftRight<16>(values), tag, row + at);
  }
}

bool parse(std::string_view line, std::size_t count, std::uint32_t* row) {
  std::size_t found = 0;
  std::uint64_t earlier_digits = 0;
  for (std::size_t at = 0; at <= line.size(); at += kBlock) {
    const std::size_t left = line.size() - at;
    const std::uint64_t inside = left >= kBlock ? ~0ULL : (1ULL << left) - 1;
    const Classes classes = classify(line.data() + at);
    const std::uint64_t digits = classes.digits & inside;
    const auto digit_before = [&](int bytes) {
      return digits << bytes | earlier_digits >> (kBlock - bytes);
    };
    const std::uint64_t fifth_digits =
        digits & digit_before(1) & digit_before(2) & digit_before(3) & digit_before(4);
    if ((fifth_digits | (inside & ~(digits | classes.spaces))) != 0 || found > count) return false;

    const std::uint64_t ends = digit_before(1) & ~digits;
    copy_numbers(line.data() + at, ends, row + found);
    found += static_cast<std::size_t>(std::popcount(ends));
    earlier_digits = digits;
  }
  if (found != count) return false;
  convert(row, count);
  return true;
}

SmallNumberParser* parser() { return &parse; }

#endif

}  // namespace gridmax::reader::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridmax::reader {

SmallNumberParser* small_number_parser(Simd cap) { return GRIDMAX_KERNEL(cap, parser)(); }

}  // namespace gridmax::reader
#endif
