#include <algorithm>

#include "base/settings.hpp"
#include "gridmax/samegame.hpp"
#include "solve/puzzles/falling/puzzle.hpp"
#include "solve/puzzles/samegame/about.hpp"
#include "solve/puzzles/samegame/generate.hpp"

namespace gridmax::samegame {
namespace {

std::vector<Slide> slides_of(const Game& before, const Move& move) {
  std::vector<Slide> slides;
  for (int col = 1, landing_col = 1; col <= before.cols(); ++col) {
    int landing_row = before.rows();
    for (Cell cell{before.rows(), col}; before.at(cell); --cell.row) {
      if (std::binary_search(move.cells.begin(), move.cells.end(), cell)) continue;
      const Cell landing{landing_row--, landing_col};
      if (landing != cell) slides.push_back({cell, landing});
    }
    if (landing_row < before.rows()) ++landing_col;
  }
  return slides;
}

class SameGame final : public falling::FallingPuzzle<Game> {
 public:
  SameGame() : FallingPuzzle({samegame::solve, replay, samegame::explain}) {}

  [[nodiscard]] const About& about() const override { return samegame::about(); }
  [[nodiscard]] Statement statement(Language language) const override {
    return samegame::statement(language);
  }
  [[nodiscard]] const cases::Generator& generator() const override { return samegame::generator(); }

 private:
  [[nodiscard]] Game start(const Problem& problem) const override {
    const SettingsReader refuses_every_setting(about(), problem.settings);
    return Game(read(problem.input));
  }

  void add_particulars(const Game& before, const Game& /*now*/, Position& position) const override {
    if (!position.played.moves.empty())
      position.slides = slides_of(before, position.played.moves.back());
  }
};

}  // namespace

const Puzzle& puzzle() {
  static const SameGame instance;
  return instance;
}

}  // namespace gridmax::samegame
