#include <algorithm>

#include "gridmax/render.hpp"
#include "solve/render/drawing.hpp"

namespace gridmax {
namespace {

using render::Drawing;
using render::Type;

constexpr int kWidest = 1700;  // three contest garages
constexpr int kNarrowestText = 640;
constexpr int kNarrowestCaption = 290;

Drawing draw_panel(const Panel& panel, Language language) {
  const Drawing board = render::draw_board(panel, language);
  const int room = std::max(board.width, kNarrowestCaption);
  Drawing drawing = render::draw_text(panel.title, room, Type::heading);
  drawing.place_below(board, 2);
  drawing.height += 6;
  for (const std::string& caption : panel.captions) {
    drawing.place_below(render::draw_text(caption, room), 0);
  }
  return drawing;
}

}  // namespace

std::string to_svg(const Scene& scene) {
  Drawing body;
  for (const Sequence& sequence : scene.sequences) {
    std::vector<Drawing> panels;
    panels.reserve(sequence.panels.size());
    for (const Panel& panel : sequence.panels) panels.push_back(draw_panel(panel, scene.language));
    body.place_below(render::draw_text(sequence.heading, kWidest, Type::title), 20);
    body.place_below(render::flow(panels, kWidest, 24, 24), 12);
  }
  const int room = std::max(body.width, kNarrowestText);
  body.place_below(render::draw_legend(scene.marks, room), 14);
  body.place_below(render::draw_legend(scene.legend, room), 6);
  for (const std::string& note : scene.notes) body.place_below(render::draw_text(note, room), 6);

  Drawing picture = render::draw_text(scene.title, room, Type::title);
  picture.place_below(body, 0);
  return render::svg_element(picture, scene.title, 20);
}

}  // namespace gridmax
