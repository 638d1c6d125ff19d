#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridmax {

constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(int byte) {
  return (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
}
constexpr bool is_word_byte(int byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; }
constexpr char to_capital(char letter) { return static_cast<char>(letter & ~0x20); }

struct Character {
  char32_t code = 0;
  std::size_t bytes = 0;  ///< 0 if the text does not start with valid UTF-8.
};

Character first_character(std::string_view text);
void append_utf8(std::string& text, char32_t code);

/// Whether `code` is a space of any width, or a byte-order mark. Tabs and line ends are not.
bool is_space(char32_t code);

/// Valid UTF-8 that cannot steer a terminal: control and broken bytes become \xNN.
std::string printable(std::string_view text);

/// The same for each line.
std::string printable_lines(std::string_view text);

/// The printable start of `text`, short enough for a message.
std::string excerpt(std::string_view text);

/// The parts between each `separator`, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The parts between runs of white space of any kind.
std::vector<std::string_view> words(std::string_view text);

/// Whether `word` is one of `list`, which spaces separate.
bool is_among(std::string_view word, std::string_view list);

/// As `words(text).size()`, where only ASCII blanks count, without making the list.
std::size_t count_words(std::string_view text);

bool has_digits_in_a_row(std::string_view text, std::size_t count);

/// Without blanks and line ends at its end.
inline std::string_view trimmed_right(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// Without white space at its ends.
std::string_view trimmed(std::string_view text);

/// `text`, with all but this many bytes at each end left out.
std::string both_ends(std::string_view text, std::size_t bytes);

/// The last few, as many as a report can show.
std::string last_lines(std::string_view text);

/// Two small digits for each byte.
std::string in_hex(std::string_view bytes);
/// Of ASCII letters only.
std::string lower_case(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// `text`, with each `from` made `to`.
std::string replaced(std::string text, std::string_view from, std::string_view to);

std::string join(std::span<const std::string> parts, std::string_view separator);

}  // namespace gridmax
