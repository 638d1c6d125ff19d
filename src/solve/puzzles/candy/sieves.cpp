#include "solve/puzzles/candy/sieves.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "base/bytes.hpp"
#include "base/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/puzzles/candy/sieves.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridmax::candy::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Word = std::uint64_t;  // a bit for each candy of a block, the leftmost lowest
constexpr int kBlock = 64;
// Longer runs are sifted as if they were this long. A row has room for few of them.
constexpr int kLongestSifted = 32;

HWY_INLINE Word equal_candies(const char* one, const char* other) {
  Word same = 0;
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  constexpr Word kLowBits = 0x7F7F7F7F7F7F7F7F;
  constexpr Word kGatherTopBits = 0x0002040810204081;
  for (int at = 0; at < kBlock; at += 8) {
    const Word change = load_word<Word>(one + at) ^ load_word<Word>(other + at);
    same |= ~(((change & kLowBits) + kLowBits) | change | kLowBits) * kGatherTopBits >> 56 << at;
  }
#else
  const hn::CappedTag<std::uint8_t, kBlock> tag;
  for (std::size_t at = 0; at < kBlock; at += hn::Lanes(tag)) {
    Word bits = 0;
    hn::StoreMaskBits(tag,
                      hn::Eq(hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(one + at)),
                             hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(other + at))),
                      reinterpret_cast<std::uint8_t*>(&bits));
    same |= bits << at;
  }
#endif
  return same;
}

// Each bit of a block takes the value of the one that many cells to its right, or left.
HWY_INLINE Word ahead(const Word* block, int cells) {
  return block[0] >> cells | block[1] << (63 - cells) << 1;
}
HWY_INLINE Word behind(const Word* block, int cells) {
  return block[0] << cells | block[-1] >> (63 - cells) >> 1;
}

/// The gaps in the block at `start` whose filling makes a run of `length`. `links` has a bit for
/// each candy that equals the next.
HWY_INLINE Word gaps_in(Rows rows, int start, const Word* links, int length) {
  const char* const left = rows.here + start - 1;
  const char* const right = rows.here + start + 1;
  const auto has_source = [&](const char* colours) HWY_ATTR {
    return equal_candies(rows.above + start, colours) | equal_candies(rows.below + start, colours);
  };
  const Word flanked = equal_candies(left, right);
  const Word left_source = has_source(left);
  const Word extends_left = (left_source | flanked) & ~behind(links, 1);
  const Word extends_right = (has_source(right) | flanked) & ~links[0];
  const Word joins = left_source & flanked & ~links[0];

  std::array<Word, kLongestSifted> after;  // the cells that a run of at least that many follows
  after[1] = ~Word{0};
  for (int run = 2; run < length; ++run) after[run] = after[run - 1] & ahead(links, run - 1);
  Word gaps = extends_right & after[length - 1];
  Word before = ~Word{0};
  for (int run = 1; run < length - 1 && before != 0; ++run) {
    gaps |= joins & before & after[length - 1 - run];
    before &= behind(links, run + 1);
  }
  return gaps | (extends_left & before);
}

HWY_INLINE void append_cells(Word cells, int start, int width, std::vector<int>& found) {
  for (; cells != 0; cells &= cells - 1) {
    if (const int at = start + std::countr_zero(cells); at < width) found.push_back(at);
  }
}

void find_in_row(Rows rows, Wanted wanted, RowFinds& finds) {
  const int blocks = (rows.width + kBlock - 1) / kBlock;
  finds.scratch.resize(2 * static_cast<std::size_t>(blocks + 2));  // with a blank block each side
  Word* HWY_RESTRICT const links = &finds.scratch[1];
  Word* HWY_RESTRICT const in_runs = links + blocks + 2;
  for (int at = 0; at < blocks; ++at) {
    links[at] = equal_candies(rows.here + at * kBlock, rows.here + at * kBlock + 1);
  }
  links[blocks - 1] &= (Word{1} << (rows.width - 1) % kBlock) - 1;

  // The longer of a made run's two sides is at least half of it, and most blocks have none such.
  const int made = std::min(wanted.made, kLongestSifted);
  const int old = std::min(wanted.old, kLongestSifted);
  std::fill_n(in_runs, blocks, ~Word{0});
  for (int step = 0; step + 1 < std::min(made / 2, old); ++step) {
    for (int at = 0; at < blocks; ++at) in_runs[at] &= ahead(links + at, step);
  }
  for (int at = 0; at < blocks; ++at) {
    if ((in_runs[at] | behind(in_runs + at, made / 2) | ahead(in_runs + at, 1)) == 0) continue;
    append_cells(gaps_in(rows, at * kBlock, links + at, made), at * kBlock, rows.width, finds.gaps);
    Word starts = ~behind(links + at, 1);
    for (int step = 0; step + 1 < old && starts != 0; ++step) starts &= ahead(links + at, step);
    append_cells(starts, at * kBlock, rows.width, finds.run_starts);
  }
}

// The loops below have no branches, so the compiler turns them into vector code.

template <class Length>
HWY_INLINE Length all_if(bool condition) {
  return condition ? std::numeric_limits<Length>::max() : 0;
}

template <class Length>
void find_in_columns(const ColumnRuns<Length>& runs, Rows rows, Wanted wanted,
                     std::vector<int>& columns) {
  constexpr int kMost = std::numeric_limits<Length>::max();
  const auto made = static_cast<Length>(std::min(wanted.made, kMost));
  const auto old = static_cast<Length>(std::min(wanted.old, kMost));
  const Length* const lengths = runs.length.data();
  const Length* const sources = runs.sources.data();
  const Length* const beyond = runs.beyond.data();
  const auto is_found = [&](int at) HWY_ATTR -> Length {
    const char colour = rows.above[at];
    const Length grows =
        all_if<Length>(rows.here[at - 1] == colour) | all_if<Length>(rows.here[at + 1] == colour) |
        all_if<Length>(rows.below[at] == colour) | all_if<Length>((sources[at] | beyond[at]) != 0);
    const Length reach = lengths[at] + 1 + (all_if<Length>(sources[at] != 0) & beyond[at]);
    return all_if<Length>(rows.here[at] != colour) &
           ((grows & all_if<Length>(reach >= made)) | all_if<Length>(lengths[at] >= old));
  };
  constexpr int kStretch = 8 * kBlock;
  for (int start = 0; start < rows.width; start += kStretch) {
    const int end = std::min(rows.width, start + kStretch);
    const int whole_blocks_end = (end + kBlock - 1) / kBlock * kBlock;
    Length any = 0;
    for (int at = start; at < whole_blocks_end; ++at) any |= is_found(at);
    for (int at = start; any != 0 && at < end; ++at) {
      if (is_found(at) != 0) columns.push_back(at);
    }
  }
}

template <class Length>
HWY_NOINLINE void advance_each(Length* HWY_RESTRICT length, Length* HWY_RESTRICT sources,
                               Length* HWY_RESTRICT beyond, Length* HWY_RESTRICT next_beyond,
                               const char* above, const char* here, const char* below, int count) {
  for (int at = 0; at < count; ++at) {
    const Length goes_on = all_if<Length>(here[at] == above[at]);
    const Length beside = (all_if<Length>(above[at - 1] == here[at]) & kLeftSource) |
                          (all_if<Length>(above[at + 1] == here[at]) & kRightSource);
    sources[at] = (goes_on & sources[at]) | (~goes_on & beside);
    beyond[at] = (goes_on & beyond[at]) | next_beyond[at];
    next_beyond[at] = ~goes_on & all_if<Length>(below[at] == above[at]) & length[at];
    length[at] = (goes_on & length[at]) + 1;
  }
}

template <class Length>
void advance_columns(ColumnRuns<Length>& runs, Rows rows) {
  advance_each(runs.length.data(), runs.sources.data(), runs.beyond.data(), runs.next_beyond.data(),
               rows.above, rows.here, rows.below, (rows.width + kBlock - 1) / kBlock * kBlock);
}

Sieves sieves() {
  return {&find_in_row,
          {&find_in_columns<std::uint8_t>, &advance_columns<std::uint8_t>},
          {&find_in_columns<std::uint16_t>, &advance_columns<std::uint16_t>}};
}

}  // namespace gridmax::candy::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridmax::candy {

Sieves choose_sieves(Simd cap) { return GRIDMAX_KERNEL(cap, sieves)(); }

}  // namespace gridmax::candy
#endif
