#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "gridmax/render.hpp"
#include "solve/render/layout.hpp"
#include "solve/render/paints.hpp"

namespace gridmax {
namespace render {
namespace {

using Lines = std::vector<std::string>;
using Mark = Tile::Mark;

constexpr int kGap = 3;
constexpr int kNarrowest = 20;

int digits(int number) { return static_cast<int>(std::to_string(number).size()); }

int widest(const Lines& lines) {
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, display_width(line));
  return width;
}

class Page {
 public:
  Page(const TextStyle& style, Language language)
      : width_(std::max(style.width, kNarrowest)), colour_(style.colour), language_(language) {}

  [[nodiscard]] const std::string& text() const { return text_; }

  void add_line(std::string_view line = {}) {
    text_.append(line.substr(0, line.find_last_not_of(' ') + 1)) += '\n';
  }

  void add_paragraph(std::string_view text, std::string_view codes = {}) {
    for (const std::string& line : wrapped(text, width_, codes)) add_line(line);
  }

  /// As many across as fit, with a blank line above each row of them.
  void add_panels(const std::vector<Panel>& panels) {
    Lines row;
    const auto flush = [&] {
      add_line();
      for (const std::string& line : std::exchange(row, {})) add_line(line);
    };
    for (const Panel& panel : panels) {
      const Lines block = draw(panel);
      if (!row.empty() && widest(row) + kGap + widest(block) > width_) flush();
      const int indent = row.empty() ? 0 : widest(row) + kGap;
      row.resize(std::max(row.size(), block.size()));
      for (std::size_t at = 0; at < block.size(); ++at) {
        row[at] = pad_right(row[at], indent) + block[at];
      }
    }
    if (!row.empty()) flush();
  }

  void add_legend(const std::vector<LegendEntry>& entries) {
    std::string line;
    for (const auto& [tile, meaning] : entries) {
      const std::string label =
          tile.mark == Mark::none ? painted(printable(tile.label), tile) + " =" : draw(tile, 1);
      const std::string entry = label + ' ' + printable(meaning);
      if (!line.empty() && display_width(line + entry) > width_) add_line(std::exchange(line, {}));
      line += entry + std::string(kGap, ' ');
    }
    if (!line.empty()) add_line(line);
  }

  static constexpr std::string_view kBold = "1";
  static constexpr std::string_view kFaint = "2";

 private:
  [[nodiscard]] std::string styled(std::string_view text, std::string_view codes) const {
    if (!colour_ || codes.empty()) return std::string(text);
    return formatted("\x1B[{}m{}\x1B[0m", codes, text);
  }

  [[nodiscard]] Lines wrapped(std::string_view text, int width, std::string_view codes = {}) const {
    Lines lines = wrap(printable(text), width);
    for (std::string& line : lines) line = styled(line, codes);
    return lines;
  }

  [[nodiscard]] std::string painted(std::string_view text, const Tile& tile) const {
    const Paint* paint = paint_of(tile);
    if (paint == nullptr) return styled(text, tile.mark == Mark::strong ? "1;7" : "");
    return styled(text, formatted("{}38;5;{};48;5;{}", tile.mark == Mark::strong ? "1;" : "",
                                  paint->is_dark ? 231 : 16, paint->terminal));
  }

  // Brackets carry the marks, so nothing is lost without colour.
  [[nodiscard]] std::string draw(const Tile& tile, int width) const {
    const std::string label = pad_left(tile.label.empty() ? "." : printable(tile.label), width);
    if (tile.mark == Mark::strong) return painted('[' + label + ']', tile);
    const bool soft = tile.mark == Mark::soft;
    return (soft ? '(' : ' ') + painted(label, tile) + (soft ? ')' : ' ');
  }

  [[nodiscard]] Lines draw(const Panel& panel) const {
    const Box window = panel.window;
    const int margin = digits(window.last.row) + 1;
    const int label = std::max(widest_label(panel), digits(window.last.col) - 1);
    const int band = std::max((width_ - margin) / (label + 2), 1);
    Lines grid;
    for (int left = window.first.col; left <= window.last.col; left += band) {
      if (!grid.empty()) grid.emplace_back();
      draw_band(panel, left, std::min(left + band - 1, window.last.col), margin, label, grid);
    }

    constexpr int kRoomForCaptions = 36;
    const int room = std::min(std::max(widest(grid), kRoomForCaptions), width_);
    Lines lines = wrapped(panel.title, room, kBold);
    lines.insert(lines.end(), grid.begin(), grid.end());
    for (const std::string& caption : panel.captions) {
      for (std::string& line : wrapped(caption, room)) lines.push_back(std::move(line));
    }
    return lines;
  }

  void draw_band(const Panel& panel, int left, int right, int margin, int label,
                 Lines& lines) const {
    std::string numbers(static_cast<std::size_t>(margin), ' ');
    for (int col = left; col <= right; ++col) {
      numbers += pad_left(std::to_string(col), label + 1) + ' ';
    }
    const int top = panel.window.first.row;
    if (top < 1)
      lines.push_back(styled(pad_left("", margin + 1).append(kReserve.in(language_)), kFaint));
    for (int row = top; row <= panel.window.last.row; ++row) {
      if (row == std::max(top, 1)) {
        if (top < 1) lines.push_back(pad_left("", margin).append(numbers.size() - margin, '='));
        lines.push_back(styled(numbers, kFaint));
      }
      std::string line =
          styled(pad_left(row < 1 ? " " : std::to_string(row) + ' ', margin), kFaint);
      for (int col = left; col <= right; ++col) line += draw(panel.at({row, col}), label);
      lines.push_back(std::move(line));
    }
  }

  int width_;
  bool colour_;
  Language language_;
  std::string text_;
};

}  // namespace
}  // namespace render

std::string to_text(const Scene& scene, const TextStyle& style) {
  render::Page page(style, scene.language);
  page.add_paragraph(scene.title, render::Page::kBold);
  for (const Sequence& sequence : scene.sequences) {
    if (!sequence.heading.empty()) {
      page.add_line();
      page.add_paragraph(sequence.heading, render::Page::kBold);
    }
    page.add_panels(sequence.panels);
  }
  page.add_line();
  page.add_legend(scene.marks);
  page.add_legend(scene.legend);
  for (const std::string& note : scene.notes) page.add_paragraph(note);
  return page.text();
}

std::string to_text(const Statement& statement, const TextStyle& style) {
  render::Page page(style, statement.language);
  const auto add_heading = [&](std::string_view heading) {
    if (!page.text().empty()) page.add_line();
    page.add_paragraph(heading, render::Page::kBold);
  };
  add_heading(statement.title);
  for (const std::string& paragraph : statement.story) {
    page.add_line();
    page.add_paragraph(paragraph);
  }
  for (const auto* section : {&statement.input, &statement.output, &statement.limits}) {
    add_heading(section->heading);
    for (const std::string& paragraph : section->paragraphs) page.add_paragraph(paragraph);
  }
  for (int number = 1; const Sample& sample : statement.samples) {
    add_heading(say(statement.language, {"Sample input {}", "예제 입력 {}"}, number));
    for (const std::string_view line : split(sample.input, '\n')) {
      if (!line.empty()) page.add_line(line);
    }
    add_heading(say(statement.language, {"Sample output {}", "예제 출력 {}"}, number++));
    page.add_line(std::to_string(sample.answer));
  }
  page.add_line();
  page.add_paragraph(statement.credit, render::Page::kFaint);
  return page.text();
}

}  // namespace gridmax
