#include <algorithm>

#include "base/settings.hpp"
#include "gridmax/garage.hpp"
#include "solve/puzzles/falling/puzzle.hpp"
#include "solve/puzzles/garage/about.hpp"
#include "solve/puzzles/garage/contest.hpp"

namespace gridmax::garage {
namespace {

// Of the cars that land in row `top` or below.
std::vector<Slide> drops(const falling::Group& group, int top) {
  const Box box = bounding_box(group);
  std::vector<Slide> slides;
  for (int col = box.first.col; col <= box.last.col; ++col) {
    for (int row = box.last.row, gaps = 0; row + gaps >= top; --row) {
      if (std::binary_search(group.begin(), group.end(), Cell{row, col})) {
        ++gaps;
      } else if (gaps > 0) {
        slides.push_back({{row, col}, {row + gaps, col}});
      }
    }
  }
  return slides;
}

class Garage final : public falling::FallingPuzzle<Game> {
 public:
  Garage() : FallingPuzzle({garage::solve, replay, garage::explain}) {}

  [[nodiscard]] const About& about() const override { return garage::about(); }
  [[nodiscard]] Statement statement(Language language) const override {
    return garage::statement(language);
  }
  [[nodiscard]] const cases::Generator& generator() const override { return garage::generator(); }
  [[nodiscard]] const cases::Contest* contest() const override { return &garage::contest(); }

 private:
  [[nodiscard]] Game start(const Problem& problem) const override {
    const SettingsReader settings(about(), problem.settings);
    const int turns = settings.integer("turns", 1, kMaxTurns).value_or(kContestTurns);
    return Game(read(problem.input, {turns, settings.has("any-reserve")}));
  }

  void add_particulars(const Game& /*before*/, const Game& game,
                       Position& position) const override {
    position.reserve_rows = game.rows() <= 3 ? 2 * game.rows() : 4;
    position.scores_rectangle = true;
    position.turns_left = game.turns_left();
    if (position.played.moves.empty()) return;
    position.slides = drops(position.played.moves.back().cells, 1 - position.reserve_rows);
  }
};

}  // namespace

const Puzzle& puzzle() {
  static const Garage instance;
  return instance;
}

}  // namespace gridmax::garage
