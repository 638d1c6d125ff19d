#include "solve/render/drawing.hpp"

#include <algorithm>

#include "base/cells.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "solve/render/layout.hpp"
#include "solve/render/paints.hpp"

namespace gridmax::render {
namespace {

using Mark = Tile::Mark;

constexpr int kTileHeight = 30;
constexpr int kDigitWidth = 9;
constexpr std::string_view kInk = "#1B1F24";
constexpr std::string_view kFaintInk = "#59636E";

int tile_width(int characters) { return std::max(kTileHeight, characters * kDigitWidth + 12); }

// Marked tiles differ in outline as well as in strength of colour.
std::string draw_tile(const Tile& tile, int x, int y, int width) {
  const Paint* paint = paint_of(tile);
  const bool strong = tile.mark == Mark::strong;
  std::string look = formatted(R"(fill="{}")", paint != nullptr ? paint->rgb : "#D5DAE0");
  if (tile.label.empty()) look = R"(fill="none" stroke="#E4E8EC")";
  if (strong) {
    look += formatted(R"( stroke="{}" stroke-width="2.5")", kInk);
  } else if (!tile.label.empty()) {
    look += R"( fill-opacity=".45")";
  }
  std::string markup = formatted(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="5" {}/>)", x + 2,
                                 y + 2, width - 4, kTileHeight - 4, look);
  if (!tile.label.empty()) {
    const bool white = strong && paint != nullptr && paint->is_dark;
    markup += formatted(R"(<text x="{}" y="{}"{}{}>{}</text>)", x + width / 2, y + 20,
                        strong ? R"( font-weight="bold")" : "", white ? R"( fill="#FFF")" : "",
                        escape(tile.label));
  }
  return markup + '\n';
}

std::string draw_frame(int x, int y, int width, int height) {
  return formatted(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="none" stroke="{}" )"
                   R"(stroke-width="1.5" stroke-dasharray="5 3"/>)"
                   "\n",
                   x - 1, y - 1, width + 2, height + 2, kInk);
}

std::string draw_small(std::string_view text, int x, int y, std::string_view anchor) {
  return formatted(R"(<text x="{}" y="{}" font-size="11" fill="{}" text-anchor="{}">{}</text>)", x,
                   y, kFaintInk, anchor, text);
}

}  // namespace

std::string escape(std::string_view text) {
  std::string safe;
  for (const char byte : printable(text)) {
    const bool special = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
    safe += special ? formatted("&#{};", static_cast<int>(byte)) : std::string(1, byte);
  }
  return safe;
}

void Drawing::place(const Drawing& part, int x, int y) {
  if (part.markup.empty()) return;
  markup += formatted("<g transform=\"translate({} {})\">\n{}</g>\n", x, y, part.markup);
  width = std::max(width, x + part.width);
  height = std::max(height, y + part.height);
}

Drawing draw_text(std::string_view text, int max_width, Type type) {
  const int size = type == Type::title ? 20 : type == Type::heading ? 15 : 14;
  // The font is the viewer's choice, so this is the advance of a wide one.
  const double advance = size * (type == Type::body ? 0.58 : 0.64);
  Drawing drawing;
  if (text.empty()) return drawing;
  for (const std::string& line : wrap(printable(text), static_cast<int>(max_width / advance))) {
    drawing.markup +=
        formatted("<text y=\"{}\" font-size=\"{}\"{}>{}</text>\n", drawing.height + size, size,
                  type == Type::body ? "" : R"( font-weight="bold")", escape(line));
    drawing.height += size + 6;
    drawing.width = std::max(drawing.width, static_cast<int>(display_width(line) * advance));
  }
  return drawing;
}

Drawing draw_board(const Panel& panel, Language language) {
  constexpr int kLabelHeight = 18;
  constexpr int kDividerHeight = 10;
  const Box window = panel.window;
  const int margin = display_width(std::to_string(window.last.row)) * 7 + 8;
  const int width =
      tile_width(std::max(widest_label(panel), display_width(std::to_string(window.last.col)) - 1));
  const bool has_reserve = window.first.row < 1;
  const auto x_of = [&](int col) { return margin + (col - window.first.col) * width; };
  const auto y_of = [&](int row) {
    const int gap = has_reserve && row >= 1 ? kDividerHeight + kLabelHeight : 0;
    return kLabelHeight + (row - window.first.row) * kTileHeight + gap;
  };

  Drawing drawing{x_of(window.last.col + 1) + 2, y_of(window.last.row + 1) + 2};
  std::string& markup = drawing.markup;
  const int top = std::max(window.first.row, 1);
  if (has_reserve) {
    markup += draw_small(kReserve.in(language), margin + 2, kLabelHeight - 5, "start");
    markup += formatted(R"(<path d="M{} {}H{}" stroke="{}" stroke-width="2"/>)", margin,
                        y_of(1) - kLabelHeight - kDividerHeight / 2, drawing.width - 2, kFaintInk);
  }
  for (int col = window.first.col; col <= window.last.col; ++col) {
    markup += draw_small(std::to_string(col), x_of(col) + width / 2, y_of(top) - 5, "middle");
  }
  for (int row = top; row <= window.last.row; ++row) {
    markup += draw_small(std::to_string(row), margin - 5, y_of(row) + 19, "end");
  }
  markup += "\n<g text-anchor=\"middle\">\n";
  for (const Cell cell : cells_of(window)) {
    markup += draw_tile(panel.at(cell), x_of(cell.col), y_of(cell.row), width);
  }
  markup += "</g>\n";
  if (const auto& frame = panel.frame) {
    markup += draw_frame(x_of(frame->first.col), y_of(frame->first.row), frame->cols() * width,
                         frame->rows() * kTileHeight);
  }
  return drawing;
}

Drawing draw_legend(const std::vector<LegendEntry>& entries, int max_width) {
  std::vector<Drawing> parts;
  for (const auto& [tile, meaning] : entries) {
    const int width = tile_width(display_width(tile.label));
    Drawing part{width, kTileHeight,
                 "<g text-anchor=\"middle\">" + draw_tile(tile, 0, 0, width) + "</g>"};
    if (tile.mark == Mark::soft) part.markup += draw_frame(1, 1, width - 2, kTileHeight - 2);
    part.place(draw_text(meaning, max_width), width + 6, 6);
    parts.push_back(std::move(part));
  }
  return flow(parts, max_width, 16, 2);
}

Drawing flow(const std::vector<Drawing>& parts, int max_width, int gap_across, int gap_down) {
  Drawing drawing;
  int x = 0;
  int y = 0;
  for (const Drawing& part : parts) {
    if (x > 0 && x + part.width > max_width) {
      x = 0;
      y = drawing.height + gap_down;
    }
    drawing.place(part, x, y);
    x += part.width + gap_across;
  }
  return drawing;
}

std::string svg_element(const Drawing& drawing, std::string_view label, int margin) {
  return formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="{2} {2} {0} {1}" )"
      R"(role="img" font-family="Arial, Helvetica, sans-serif" font-size="14" fill="{3}">)"
      "\n<title>{4}</title>\n"
      R"(<rect x="{2}" y="{2}" width="{0}" height="{1}" fill="#FFF"/>)"
      "\n{5}</svg>\n",
      drawing.width + 2 * margin, drawing.height + 2 * margin, -margin, kInk, escape(label),
      drawing.markup);
}

}  // namespace gridmax::render
