#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "gridmax/candy.hpp"
#include "solve/puzzles/candy/about.hpp"
#include "solve/puzzles/candy/rules.hpp"
#include "solve/scene/compose.hpp"
#include "solve/scene/palette.hpp"

namespace gridmax::candy {
namespace {

using Mark = Tile::Mark;

// Of a run that is longer than a contest board, the part nearest to `cell`.
Box part_to_show(Box run, Cell cell) {
  constexpr int kLongest = 50;
  const auto cut = [](int& first, int& last, int near) {
    if (last - first < kLongest) return;
    first = std::clamp(near - kLongest / 2, first, last - kLongest + 1);
    last = first + kLongest - 1;
  };
  cut(run.first.row, run.last.row, cell.row);
  cut(run.first.col, run.last.col, cell.col);
  return run;
}

std::vector<Panel> draw(const Board& board, const Solution& play, scene::Palette& palette,
                        Language language) {
  if (play.moves.empty() || !play.run) return {};
  const Move& move = play.moves.front();
  const Box swap = bounding_box(move.cells);
  const Box run = *play.run;
  const auto tile_of = [&](Cell cell) {
    Tile tile = palette.tile(static_cast<unsigned char>(board[cell]));
    tile.label = board[cell];
    return tile;
  };
  tile_of(origin(run.first, swap));

  const Box run_window = scene::window_around(part_to_show(run, swap.first), board.box());
  const bool shows_swap = run_window.contains(swap.first) && run_window.contains(swap.last);
  Panel before = scene::panel_of(say(language, {"Before: swap {}", "바꾸기 전: {}"}, move.text),
                                 shows_swap ? run_window : scene::window_around(swap, board.box()),
                                 board.box(),
                                 {say(language, {"{} and {} change places", "{}, {} 맞바꾸기"},
                                      board[swap.first], board[swap.last])},
                                 language, tile_of);
  scene::mark(before, swap, Mark::soft);
  before.frame = swap;

  Panel after = scene::panel_of(
      say(language, {"After", "바꾼 후"}), run_window, board.box(),
      {say(language, {"a run of {} {}, from {} to {}", "{2}부터 {3}까지 {1} {0}개"}, length(run),
           board[origin(run.first, swap)], to_text({&run.first, 1}), to_text({&run.last, 1}))},
      language, [&](Cell cell) { return tile_of(origin(cell, swap)); });
  scene::mark(after, swap, Mark::soft);
  scene::mark(after, run, Mark::strong);
  return {std::move(before), std::move(after)};
}

}  // namespace

Scene explain(const Board& board, const Solution& best, const SceneOptions& options) {
  const Language language = options.language;
  std::optional<Solution> own;
  if (options.moves) own = replay(board, *options.moves);
  scene::Palette palette;
  Scene scene = scene::compose(about().title, best, own, options, [&](const Solution& play) {
    return draw(board, play, palette, language);
  });
  scene.marks = {scene::meaning_of(Mark::soft, {"swapped", "바꾼 사탕"}, language),
                 scene::meaning_of(Mark::strong, {"the run", "먹는 사탕"}, language)};
  return scene;
}

}  // namespace gridmax::candy
