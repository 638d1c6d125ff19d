#include "base/inflect.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace gridmax {
namespace {

constexpr std::array<std::string_view, 7> kEndings{"s",     "은/는",   "이/가",      "을/를",
                                                   "과/와", "으로/로", "이어야/여야"};

/// The consonant that closes a syllable.
enum class Coda { none, rieul, other };

Coda coda_of(std::string_view text) {
  constexpr char32_t kFirstSyllable = 0xAC00;
  constexpr char32_t kLastSyllable = 0xD7A3;
  constexpr int kCodas = 28;  // syllables are in order of their coda; none is 0 and rieul is 8
  const auto among = [](char letter, std::string_view rieul, std::string_view other) {
    if (rieul.find(letter) != std::string_view::npos) return Coda::rieul;
    return other.find(letter) != std::string_view::npos ? Coda::other : Coda::none;
  };
  for (std::size_t at = text.size(); at-- > 0;) {  // quotes and brackets are not read aloud
    const char32_t code = first_character(text.substr(at)).code;
    if (is_digit(text[at])) return among(text[at], "178", "036");
    if (is_letter(text[at])) return among(to_capital(text[at]), "LR", "MN");
    if (code < kFirstSyllable || code > kLastSyllable) continue;
    const auto coda = (code - kFirstSyllable) % kCodas;
    return coda == 0 ? Coda::none : coda == 8 ? Coda::rieul : Coda::other;
  }
  return Coda::none;
}

bool counts_one(std::string_view text) {
  const std::size_t last = text.find_last_of("0123456789");
  if (last == std::string_view::npos || text[last] != '1') return false;
  return last == 0 || !(is_digit(text[last - 1]) || text[last - 1] == '.');
}

}  // namespace

bool is_ending(std::string_view choice) {
  return std::find(kEndings.begin(), kEndings.end(), choice) != kEndings.end();
}

std::string_view ending_after(std::string_view text, std::string_view choice) {
  if (choice == "s") return counts_one(text) ? "" : choice;
  const Coda coda = coda_of(text);
  const bool is_closed = coda == Coda::other || (coda == Coda::rieul && choice != "으로/로");
  const std::size_t slash = choice.find('/');
  return is_closed ? choice.substr(0, slash) : choice.substr(slash + 1);
}

}  // namespace gridmax
