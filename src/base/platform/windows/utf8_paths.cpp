// GCC 12's std::filesystem::path gives its text as UTF-8, but reads a std::string through mbrtowc,
// a byte to a character. The program is linked so that this takes mbrtowc's place.

#include <cstddef>
#include <cwchar>
#include <string_view>

#include "base/bytes.hpp"
#include "base/text.hpp"

extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  constexpr char32_t kFirstPair = 0x10000;
  constexpr wchar_t kReplacement = 0xFFFD;
  if (unit == nullptr || bytes == nullptr || size == 0) return 0;
  // A surrogate pair takes two calls: the first uses three bytes, and leaves the second unit.
  if (state != nullptr && gridmax::load_word<wchar_t>(state) != 0) {
    *unit = gridmax::load_word<wchar_t>(state);
    *state = {};
    return 1;
  }
  const auto [code, length] = gridmax::first_character({bytes, size});
  if (length == 0 || code < kFirstPair || state == nullptr) {
    *unit = length == 0 || code >= kFirstPair ? kReplacement : static_cast<wchar_t>(code);
    return *unit == 0 ? 0 : length + (length == 0 ? 1 : 0);
  }
  *unit = static_cast<wchar_t>(0xD800 + ((code - kFirstPair) >> 10));
  gridmax::store_word(state, static_cast<wchar_t>(0xDC00 + (code & 0x3FF)));
  return length - 1;
}
