#include <utility>

#include "base/one_move.hpp"
#include "base/settings.hpp"
#include "gridmax/candy.hpp"
#include "solve/puzzles/candy/about.hpp"
#include "solve/puzzles/candy/contest.hpp"

namespace gridmax::candy {
namespace {

class Candy final : public Puzzle {
 public:
  [[nodiscard]] const About& about() const override { return candy::about(); }
  [[nodiscard]] Statement statement(Language language) const override {
    return candy::statement(language);
  }

  [[nodiscard]] Solution solve(const Problem& problem, const Options& options) const override {
    const SettingsReader refuses_every_setting(about(), problem.settings);
    return solve_stream(problem.input, options);
  }

  [[nodiscard]] Solution score(const Problem& problem, const Play& play) const override {
    return replay(board(problem), play);
  }

  [[nodiscard]] Scene explain(const Problem& problem, const Options& options,
                              const SceneOptions& look) const override {
    const Board start = board(problem);
    return candy::explain(start, candy::solve(start, options), look);
  }

  [[nodiscard]] Scene draw(const Problem& problem, const Solution& best,
                           const SceneOptions& look) const override {
    return candy::explain(board(problem), best, look);
  }

  [[nodiscard]] Position position(const Problem& problem, const Play& play) const override {
    const Board start = board(problem);
    Position position = position_of(start, replay(start, play));
    position.content = Position::Content::letters;
    position.gesture = Position::Gesture::swap;
    position.cells_in_move = 2;
    for (const Move& move : position.played.moves) {
      std::swap(position.cells[move.cells[0]], position.cells[move.cells[1]]);
      position.slides = {{move.cells[0], move.cells[1]}, {move.cells[1], move.cells[0]}};
    }
    return position;
  }

  [[nodiscard]] const cases::Generator& generator() const override { return candy::generator(); }
  [[nodiscard]] const cases::Contest* contest() const override { return &candy::contest(); }

 private:
  [[nodiscard]] Board board(const Problem& problem) const {
    const SettingsReader refuses_every_setting(about(), problem.settings);
    return read(problem.input);
  }
};

}  // namespace

const Puzzle& puzzle() {
  static const Candy instance;
  return instance;
}

}  // namespace gridmax::candy
