#include "solve/scene/compose.hpp"

#include <algorithm>
#include <utility>

#include "base/cells.hpp"
#include "base/formatted.hpp"

namespace gridmax::scene {
namespace {

std::pair<int, int> span_around(int first, int last, int length, WindowSize size) {
  constexpr int kRoom = 1;
  if (length <= size.whole) return {1, length};
  const int shown = std::min(std::max(last - first + 1 + 2 * kRoom, size.least), length);
  const int start = std::clamp((first + last + 1 - shown + 1) / 2, 1, length - shown + 1);
  return {start, start + shown - 1};
}

Tile& tile_in(Panel& panel, Cell cell) {
  const Cell corner = panel.window.first;
  return panel.tiles[{cell.row - corner.row + 1, cell.col - corner.col + 1}];
}

std::string own_heading(const Solution& own, const Solution& best, Language language) {
  if (own.score < best.score) {
    return say(language,
               {"Your play: {0}, which is {1} below {2}", "내 수: {0}점({2}점보다 {1}점 낮음)"},
               own.score, best.score - own.score, best.score);
  }
  return say(language, {"Your play: {0}", "내 수: {0}점"}, own.score);
}

}  // namespace

Scene compose(const Phrase& puzzle, const Solution& best, const std::optional<Solution>& own,
              const SceneOptions& options, const DrawPlay& draw) {
  const Language language = options.language;
  Scene scene{.language = language, .title = say(language, puzzle), .best = best};
  if (!options.source.empty()) scene.title += ", " + options.source;
  scene.title += say(language,
                     best.optimal ? Phrase{": the best score is {}", ": 최고 점수는 {}점"}
                                  : Phrase{": the best score found is {}, not proven",
                                           ": 찾은 최고 점수는 {}점(증명되지 않음)"},
                     best.score);

  const bool own_is_best = own && own->moves == best.moves;
  if (own) scene.sequences.push_back({own_heading(*own, best, language), draw(*own)});
  if (!own_is_best) {
    const std::string heading = say(language, {"Best play: {}", "최선의 수: {}점"}, best.score);
    scene.sequences.push_back({own ? heading : "", draw(best)});
  }

  for (const Hint& hint : best.top) {
    scene.notes.push_back(say(
        language,
        hint.optimal
            ? Phrase{"Starting with {} leads to {} at best.", "첫 수가 {}이면 최고 {}점입니다."}
            : Phrase{"Starting with {} leads to at least {}.", "첫 수가 {}이면 적어도 {}점입니다."},
        hint.move.text, hint.score));
  }
  return scene;
}

Box window_around(Box focus, Box board, WindowSize size) {
  const auto [top, bottom] = span_around(focus.first.row, focus.last.row, board.rows(), size);
  const auto [left, right] = span_around(focus.first.col, focus.last.col, board.cols(), size);
  return {{top, left}, {bottom, right}};
}

Panel panel_of(std::string title, Box window, Box board, std::vector<std::string> captions,
               Language language, const std::function<Tile(Cell)>& tile_at) {
  Panel panel{.title = std::move(title),
              .window = window,
              .tiles = {window.rows(), window.cols()},
              .captions = std::move(captions)};
  for (const Cell cell : cells_of(window)) tile_in(panel, cell) = tile_at(cell);
  if (!window.contains(board.first) || !window.contains(board.last)) {
    panel.captions.push_back(say(language, {"(part of a {}×{} board)", "({}×{} 판의 일부)"},
                                 board.rows(), board.cols()));
  }
  return panel;
}

void mark(Panel& panel, std::span<const Cell> cells, Tile::Mark mark) {
  for (const Cell cell : cells) {
    if (panel.window.contains(cell)) tile_in(panel, cell).mark = mark;
  }
}

void mark(Panel& panel, Box cells, Tile::Mark mark) {
  for (const Cell cell : cells_of(panel.window)) {
    if (cells.contains(cell)) tile_in(panel, cell).mark = mark;
  }
}

LegendEntry meaning_of(Tile::Mark mark, const Phrase& meaning, Language language) {
  return {{.label = " ", .mark = mark}, say(language, meaning)};
}

}  // namespace gridmax::scene
