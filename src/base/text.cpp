#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace gridmax {
namespace {

bool is_control(char32_t code) {
  const bool changes_direction =
      (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || changes_direction || code == 0xFFFE ||
         code == 0xFFFF;
}

std::string printable_start(std::string_view text, std::size_t max_characters) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string result;
  for (; !text.empty() && max_characters > 0; --max_characters) {
    const auto [code, bytes] = first_character(text);
    if (bytes == 0 || is_control(code)) {
      const auto byte = static_cast<unsigned char>(text.front());
      result += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
      text.remove_prefix(1);
    } else {
      result += text.substr(0, bytes);
      text.remove_prefix(bytes);
    }
  }
  return text.empty() ? result : result + "...";
}

}  // namespace

Character first_character(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text.front());
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {lead, 1};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {};

  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xC0) != 0x80) return {};
    code = code << 6 | (next & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  if (code < kLeast[bytes] || code > 0x10FFFF || surrogate) return {};
  return {code, bytes};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  int followers = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>(0xFF80U >> followers | code >> (6 * followers));
  while (followers-- > 0) text += static_cast<char>(0x80 | (code >> (6 * followers) & 0x3F));
}

bool is_space(char32_t code) {
  return code == ' ' || code == '\f' || code == '\v' || code == 0xA0 ||
         (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x205F || code == 0x3000 ||
         code == 0xFEFF;
}

std::string printable(std::string_view text) { return printable_start(text, text.size()); }

std::string excerpt(std::string_view text) { return printable_start(text, 60); }

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = first_character(text.substr(at));
    if (is_space(code) || code == '\t' || code == '\n' || code == '\r') {
      if (at > start) found.push_back(text.substr(start, at - start));
      start = at + bytes;
    }
    at += std::max<std::size_t>(bytes, 1);
  }
  if (start < text.size()) found.push_back(text.substr(start));
  return found;
}

bool is_among(std::string_view word, std::string_view list) {
  for (auto at = list.find(word); at != std::string_view::npos && !word.empty();
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::size_t count_words(std::string_view text) {
  std::size_t count = 0;
  for (unsigned char last = ' '; const unsigned char byte : text) {
    count += last <= ' ' && byte > ' ' ? 1 : 0;
    last = byte;
  }
  return count;
}

bool has_digits_in_a_row(std::string_view text, std::size_t count) {
  const auto is_like = [](char letter, bool /*value*/) { return is_digit(letter); };
  return std::search_n(text.begin(), text.end(), count, true, is_like) != text.end();
}

std::string printable_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back(printable(line));
  return join(lines, "\n");
}

std::string_view trimmed(std::string_view text) {
  const auto tokens = words(text);
  if (tokens.empty()) return {};
  return {tokens.front().data(),
          static_cast<std::size_t>(tokens.back().data() - tokens.front().data()) +
              tokens.back().size()};
}

std::string both_ends(std::string_view text, std::size_t bytes) {
  if (text.size() <= 2 * bytes) return std::string(text);
  const auto whole_character = [&](std::size_t at) {
    for (int left = 3; left > 0 && (text[at] & 0xC0) == 0x80; --left) --at;
    return at;
  };
  return std::string(text.substr(0, whole_character(bytes)))
      .append("\n...\n")
      .append(text.substr(whole_character(text.size() - bytes)));
}

std::string last_lines(std::string_view text) {
  constexpr std::ptrdiff_t kMostLines = 14;
  constexpr std::size_t kMostBytes = 2000;
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  text.remove_prefix(text.size() - std::min(text.size(), kMostBytes));
  for (auto lines = std::count(text.begin(), text.end(), '\n'); lines >= kMostLines; --lines) {
    text.remove_prefix(text.find('\n') + 1);
  }
  return std::string(text);
}

std::string in_hex(std::string_view bytes) {
  std::string hex;
  for (const unsigned char byte : bytes) {
    for (const int digit : {byte >> 4, byte & 15}) hex += "0123456789abcdef"[digit];
  }
  return hex;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(is_letter(letter) ? letter | 0x20 : letter);
  return lower;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  if (done == 0) return text;
  return result.append(text, done);
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

}  // namespace gridmax
