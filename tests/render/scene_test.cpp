#include <numeric>

#include "base/text.hpp"
#include "gridmax/candy.hpp"
#include "gridmax/render.hpp"
#include "gridmax/tetromino.hpp"
#include "solve/puzzles/tetromino/names.hpp"
#include "solve/render/layout.hpp"
#include "support/garage_games.hpp"

namespace gridmax {
namespace {

std::vector<Cell> strongly_marked(const Panel& panel) {
  std::vector<Cell> cells;
  for (const Cell cell : cells_of(panel.window)) {
    if (panel.at(cell).mark == Tile::Mark::strong) cells.push_back(cell);
  }
  return cells;
}

void expect_fits(const Scene& scene) {
  for (const int width : {30, 80}) {
    const std::string text = to_text(scene, {.width = width, .colour = true});
    for (const std::string_view line : split(text, '\n')) {
      ASSERT_LE(render::display_width(line), width) << line;
    }
  }
}

TEST(Scene, ALargeGarageIsShownAroundEachMove) {
  Random random(1);
  for (const int colours : {2, 5}) {
    const garage::Game game = garage::random_game(random, 64, 64, 2, colours);
    const Scene scene = garage::explain(game, garage::solve(game), {.language = Language::korean});
    for (std::size_t turn = 0; turn < 2; ++turn) {
      EXPECT_EQ(strongly_marked(scene.sequences[0].panels[turn]), scene.best.moves[turn].cells);
    }
    expect_fits(scene);
  }
}

TEST(Scene, LongColourNumbersGetLabelsAndALegend) {
  Grid<garage::Colour> cars(45, 15);
  std::iota(cars.values().begin(), cars.values().end(), 999'999'000);
  const garage::Game game(cars);
  const Scene scene = garage::explain(game, garage::solve(game));
  const std::string label = scene.sequences[0].panels[0].at({15, 15}).label;
  EXPECT_LE(label.size(), 2U);
  EXPECT_THAT(to_text(scene), testing::HasSubstr(label + " = 999999674"));
  expect_fits(scene);
}

TEST(Scene, AStreamedGridIsDrawnAsAWholeOneIs) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const auto board = random_grid<int>(random, 5 + 3 * seed, 15, -1'000'000'000, 1'000'000'000);
    std::string text;
    for (const Cell cell : cells_of(board)) {
      text += std::to_string(board[cell]) + (cell.col == board.cols() ? '\n' : ' ');
    }
    const int row = random.between(1, board.rows());
    const SceneOptions look{Play{{{row, 1}, {row, 2}, {row, 3}, {row, 4}}}};
    const Scene whole = tetromino::explain(board, tetromino::solve(board), {}, look);
    EXPECT_EQ(to_text(tetromino::explain_stream(text, {}, {}, look)), to_text(whole));
    EXPECT_EQ(strongly_marked(whole.sequences[1].panels[0]), whole.best.moves[0].cells);
    expect_fits(whole);
  }
}

TEST(Scene, ARunFarFromTheSwapGetsItsOwnWindow) {
  candy::Board board(200, 200);
  for (const Cell cell : cells_of(board)) board[cell] = "ABC"[(cell.row + cell.col) % 3];
  for (const Cell cell : cells_of({{180, 101}, {180, 190}})) board[cell] = 'Z';
  const Scene scene = candy::explain(board, candy::solve(board));
  const auto& panels = scene.sequences[0].panels;
  EXPECT_TRUE(panels[0].window.contains({1, 1}));
  EXPECT_EQ(strongly_marked(panels[1]).front(), (Cell{180, 101}));
  EXPECT_EQ(panels[1].captions[0], "a run of 90 Z, from 180,101 to 180,190");
  expect_fits(scene);
}

TEST(Scene, EveryTetrominoAndPentominoHasItsLetter) {
  for (const auto& [cells, expected] :
       {std::pair{4, "IIJJJJLLLLOSSTTTTZZ"},
        {5, "FFFFFFFFIILLLLLLLLNNNNNNNNPPPPPPPPTTTTUUUUVVVVWWWWXYYYYYYYYZZZZ"}}) {
    std::string letters;
    const tetromino::Pieces pieces(cells);
    for (const auto& shape : pieces.shapes()) {
      letters += tetromino::piece_name(shape, Language::english).front();
    }
    std::sort(letters.begin(), letters.end());
    EXPECT_EQ(letters, expected);
  }
}

}  // namespace
}  // namespace gridmax
