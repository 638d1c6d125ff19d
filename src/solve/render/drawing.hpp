#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridmax/scene.hpp"

// Pieces of SVG, which both the picture and the page are made of.
namespace gridmax::render {

/// Safe inside an XML or HTML element or attribute.
std::string escape(std::string_view text);

struct Drawing {
  int width = 0;
  int height = 0;
  std::string markup{};

  /// Grows to hold `part`.
  void place(const Drawing& part, int x, int y);
  void place_below(const Drawing& part, int gap) { place(part, 0, height + gap); }
};

enum class Type { body, heading, title };

Drawing draw_text(std::string_view text, int max_width, Type type = Type::body);
/// The board alone, without its title and captions.
Drawing draw_board(const Panel& panel, Language language);
Drawing draw_legend(const std::vector<LegendEntry>& entries, int max_width);
/// Left to right, in as many rows as they need.
Drawing flow(const std::vector<Drawing>& parts, int max_width, int gap_across, int gap_down);

/// An <svg> element on a white ground, which a screen reader calls `label`.
std::string svg_element(const Drawing& drawing, std::string_view label, int margin);

}  // namespace gridmax::render
