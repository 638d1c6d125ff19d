#include <utility>

#include "base/formatted.hpp"
#include "gridmax/samegame.hpp"
#include "solve/puzzles/samegame/about.hpp"
#include "solve/scene/compose.hpp"
#include "solve/scene/palette.hpp"

namespace gridmax::samegame {
namespace {

Panel panel_of(const Game& game, Box focus, std::string title, std::vector<std::string> captions,
               scene::Palette& palette, Language language) {
  const Box board{{1, 1}, {game.rows(), game.cols()}};
  return scene::panel_of(std::move(title), scene::window_around(focus, board), board,
                         std::move(captions), language,
                         [&](Cell cell) { return palette.tile(game.at(cell)); });
}

std::vector<Panel> draw(Game game, const Solution& play, scene::Palette& palette,
                        Language language) {
  const auto total = [&](Score score) { return say(language, {"total {}", "합계 {}"}, score); };
  std::vector<Panel> panels;
  Score earned = 0;
  for (const Move& move : play.moves) {
    const std::string sum =
        say(language, {"({} cells - 2)² = {}", "({}칸 - 2)² = {}"}, move.cells.size(), move.gain);
    panels.push_back(
        panel_of(game, bounding_box(move.cells),
                 say(language, {"Turn {}: pick {}", "{}턴: {} 선택"}, panels.size() + 1, move.text),
                 {sum, total(earned += move.gain)}, palette, language));
    scene::mark(panels.back(), move.cells, Tile::Mark::strong);
    game.play(move.cells.front());
  }
  if (!game.over()) return panels;
  const Cell corner{game.rows(), 1};
  const std::string ending =
      game.at(corner)
          ? say(language, {"the cells left cost {}", "남은 칸 감점 {}"}, -game.bonus())
          : say(language, {"an empty board earns {}", "모두 지운 보너스 {}"}, game.bonus());
  panels.push_back(panel_of(game, {corner, corner}, say(language, {"The end", "끝"}),
                            {ending, total(earned + game.bonus())}, palette, language));
  return panels;
}

}  // namespace

Scene explain(const Game& game, const Solution& best, const SceneOptions& options) {
  std::optional<Solution> own;
  if (options.moves) own = replay(game, *options.moves);
  scene::Palette palette;
  Scene scene = scene::compose(about().title, best, own, options, [&](const Solution& play) {
    return draw(game, play, palette, options.language);
  });
  scene.marks = {
      scene::meaning_of(Tile::Mark::strong, {"the group", "지워지는 무리"}, options.language)};
  scene.legend = palette.legend();
  return scene;
}

}  // namespace gridmax::samegame
