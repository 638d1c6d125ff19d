#include "solve/reader/clean_row.hpp"

#include <bit>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace gridmax::reader {
namespace {

constexpr std::uint64_t kEachByte = 0x0101010101010101;

// Reads up to eight digits at once, and moves `at` past them.
std::int64_t take_eight_digits(const char*& at) {
  std::uint64_t word = load_word<std::uint64_t>(at) ^ kEachByte * '0';
  // A byte is a digit if it is now below 10. A carry can spoil only bytes after a non-digit.
  const std::uint64_t non_digits = ((word + kEachByte * (0x80 - 10)) | word) & kEachByte * 0x80;
  const int digits = std::countr_zero(non_digits) / 8;
  if (digits == 0) return 0;
  at += digits;
  word <<= 64 - 8 * digits;
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
  return static_cast<std::uint32_t>(word * 10'000 + (word >> 32));
}

}  // namespace

bool parse_plain_numbers(std::string_view line, Range range, std::size_t count,
                         std::uint32_t* row) {
  const char* at = line.data();
  const char* const end = at + line.size();  // a line end stands here, and stops every scan
  for (std::size_t index = 0; index < count; ++index) {
    while (*at == ' ') ++at;
    const bool negative = *at == '-';
    at += negative ? 1 : 0;
    const char* const start = at;
    std::int64_t value = take_eight_digits(at);
    for (int more = 0; more < 2 && is_digit(*at); ++more) value = value * 10 + (*at++ - '0');
    value = negative ? -value : value;
    if (at == start || (*at != ' ' && at != end)) return false;
    if (value < range.least || value > range.greatest) return false;
    row[index] = static_cast<std::uint32_t>(value);
  }
  while (*at == ' ') ++at;
  return at == end;
}

bool parse_solid_letters(std::string_view line, std::size_t count, char* row) {
  if (line.size() != count) return false;
  unsigned char strays = 0;
  for (std::size_t index = 0; index < count; ++index) {  // branch-free, so it is vectorised
    const char capital = to_capital(line[index]);
    strays |= static_cast<unsigned char>(static_cast<unsigned char>(capital - 'A') >= 26);
    row[index] = capital;
  }
  return strays == 0;
}

}  // namespace gridmax::reader
