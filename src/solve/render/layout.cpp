#include "solve/render/layout.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace gridmax::render {
namespace {

bool is_wide(char32_t code) {
  return (code >= 0x1100 && code <= 0x115F) || (code >= 0x2E80 && code <= 0xD7A3) ||
         (code >= 0xFF01 && code <= 0xFF60) || (code >= 0x1F300 && code <= 0x1FAFF);
}

std::size_t first_bytes(std::string_view text) {
  return std::max<std::size_t>(first_character(text).bytes, 1);
}

std::string padding(std::string_view text, int width) {
  std::string spaces(static_cast<std::size_t>(std::max(width - display_width(text), 0)), ' ');
  return spaces;
}

}  // namespace

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    if (text.starts_with("\x1B[")) {
      text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
      continue;
    }
    width += is_wide(first_character(text).code) ? 2 : 1;
    text.remove_prefix(first_bytes(text));
  }
  return width;
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines(1);
  for (std::string_view word : words(text)) {
    if (!lines.back().empty()) {
      const bool fits = display_width(lines.back()) + 1 + display_width(word) <= width;
      if (fits) lines.back() += ' ';
      if (!fits) lines.emplace_back();
    }
    for (; !word.empty(); word.remove_prefix(first_bytes(word))) {
      const std::string_view character = word.substr(0, first_bytes(word));
      const bool is_full = display_width(lines.back()) + display_width(character) > width;
      if (is_full && !lines.back().empty()) lines.emplace_back();
      lines.back() += character;
    }
  }
  return lines;
}

std::string pad_left(std::string_view text, int width) { return padding(text, width).append(text); }

std::string pad_right(std::string_view text, int width) {
  return std::string(text) + padding(text, width);
}

int widest_label(const Panel& panel) {
  int width = 1;
  for (const Tile& tile : panel.tiles.values()) width = std::max(width, display_width(tile.label));
  return width;
}

}  // namespace gridmax::render
