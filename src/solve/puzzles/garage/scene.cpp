#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "gridmax/garage.hpp"
#include "solve/puzzles/falling/plays.hpp"
#include "solve/puzzles/garage/about.hpp"
#include "solve/scene/compose.hpp"
#include "solve/scene/palette.hpp"

namespace gridmax::garage {
namespace {

using Mark = Tile::Mark;

// Enough to show every car that the next turn brings in. A small reserve is shown whole.
int reserve_rows_to_draw(const Game& game, const Solution& play) {
  int wanted = game.rows() <= 3 ? 6 : 3;
  for (const Move& move : play.moves) wanted = std::max(wanted, bounding_box(move.cells).rows());
  int rows = 0;
  for (int col = 1; col <= game.cols(); ++col) {
    while (rows < wanted && game.at({-rows, col})) ++rows;
  }
  return rows;
}

std::string sum_of(const Move& move, Box box, Language language) {
  const Phrase pattern{
      move.cells.size() == 1 ? "{} car + {}×{} rectangle = {}" : "{} cars + {}×{} rectangle = {}",
      "차 {}대 + 직사각형 {}×{} = {}"};
  return say(language, pattern, move.cells.size(), box.cols(), box.rows(), move.gain);
}

std::vector<Panel> draw(Game game, const Solution& play, scene::Palette& palette,
                        Language language) {
  const Box garage{{1, 1}, {game.rows(), game.cols()}};
  const int reserve_rows = reserve_rows_to_draw(game, play);
  Game ahead = game;
  for (const Move& move : play.moves) {
    palette.tile(ahead.at(move.cells.front()));
    ahead.play(move.cells.front());
  }

  std::vector<Panel> panels;
  Score earned = 0;
  for (const Move& move : play.moves) {
    const Box box = bounding_box(move.cells);
    Box window = scene::window_around(box, garage);
    if (window.first.row == 1) window.first.row -= reserve_rows;
    earned += move.gain;
    const std::string total = say(language, {"total {}", "합계 {}"}, earned);
    Panel panel = scene::panel_of(
        say(language, {"Turn {}: pick {}", "{}턴: {} 선택"}, panels.size() + 1, move.text), window,
        garage, {sum_of(move, box, language), total}, language,
        [&](Cell cell) { return palette.tile(game.at(cell)); });
    panel.frame = box;
    scene::mark(panel, box, Mark::soft);
    scene::mark(panel, move.cells, Mark::strong);
    panels.push_back(std::move(panel));
    game.play(move.cells.front());
  }
  return panels;
}

}  // namespace

Scene explain(const Game& game, const Solution& best, const SceneOptions& options) {
  const Language language = options.language;
  std::optional<Solution> own;
  if (options.moves) own = replay(game, *options.moves);
  scene::Palette palette;
  Scene scene = scene::compose(about().title, best, own, options, [&](const Solution& play) {
    return draw(game, play, palette, language);
  });
  scene.marks = {
      scene::meaning_of(Mark::strong, {"the group", "지워지는 무리"}, language),
      scene::meaning_of(Mark::soft, {"the rest of its rectangle", "직사각형의 나머지"}, language)};
  scene.legend = palette.legend();

  Game greedy = game;
  const Score hasty = falling::follow(greedy, falling::greedy_picks(game, game.turns_left())).score;
  if (hasty < best.score) {
    scene.notes.insert(
        scene.notes.begin(),
        say(language,
            {"Always taking the biggest gain (the first, on a tie) scores {} against {}.",
             "매번 가장 큰 점수(같으면 앞쪽)만 고르면 {}점으로, {}점에 못 미칩니다."},
            hasty, best.score));
  }
  return scene;
}

}  // namespace gridmax::garage
