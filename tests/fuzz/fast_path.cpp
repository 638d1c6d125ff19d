// The fast reading path gives the general one's board or error, however the text is cut up.

#include <algorithm>

#include "base/formatted.hpp"
#include "fuzzing.hpp"
#include "solve/puzzles/tetromino/format.hpp"
#include "solve/reader/board_reader.hpp"

namespace gridmax::fuzzing {
namespace {

using reader::BoardReader;

template <class Value>
std::string outcome(const Input& input, const reader::Format& format, BoardReader::Path path) {
  try {
    const auto grid = BoardReader(input, format, path).read_grid<Value>();
    const auto values = grid.values();
    return std::to_string(grid.cols())
        .append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
  } catch (const InputError& error) {
    return formatted("{}: {}", error.line(), error.what());
  }
}

template <class Value>
void compare(std::string_view text, const reader::Format& format, std::size_t piece) {
  const std::string expected = outcome<Value>(text, format, BoardReader::Path::general);
  for (const Simd simd : {Simd::portable, Simd::avx2, Simd::avx512}) {
    Input input([rest = text, piece](char* buffer, std::size_t capacity) mutable {
      const std::size_t count = rest.copy(buffer, std::min(piece, capacity));
      rest.remove_prefix(count);
      return count;
    });
    input.simd = simd;
    require(outcome<Value>(input, format, BoardReader::Path::fast) == expected, "the paths agree");
  }
}

}  // namespace

void try_input(std::string_view bytes) {
  const unsigned choice = take_choice(bytes);
  const std::size_t piece = choice < 128 ? 1 << 20 : choice - 127;
  if (choice % 3 == 0) return compare<char>(bytes, {.letters = true, .max_side = 20'000}, piece);
  if (choice % 3 == 1) return compare<std::int32_t>(bytes, tetromino::format(), piece);
  compare<std::uint32_t>(
      bytes, {.values = {0, 0xFFFFFFFF}, .max_side = 64, .stacks = {3}, .unsized_stack = 3}, piece);
}

}  // namespace gridmax::fuzzing
