#include <algorithm>

#include "base/one_move.hpp"
#include "gridmax/tetromino.hpp"
#include "solve/puzzles/tetromino/about.hpp"
#include "solve/puzzles/tetromino/contest.hpp"

namespace gridmax::tetromino {
namespace {

class Tetromino final : public Puzzle {
 public:
  [[nodiscard]] const About& about() const override { return tetromino::about(); }
  [[nodiscard]] Statement statement(Language language) const override {
    return tetromino::statement(language);
  }

  [[nodiscard]] Solution solve(const Problem& problem, const Options& options) const override {
    return solve_stream(problem.input, chosen_pieces(problem.settings), options);
  }

  [[nodiscard]] Solution score(const Problem& problem, const Play& play) const override {
    return replay_stream(problem.input, play, chosen_pieces(problem.settings));
  }

  [[nodiscard]] Scene explain(const Problem& problem, const Options& options,
                              const SceneOptions& look) const override {
    return explain_stream(problem.input, chosen_pieces(problem.settings), options, look);
  }

  [[nodiscard]] Scene draw(const Problem& problem, const Solution& best,
                           const SceneOptions& look) const override {
    return tetromino::explain(read(problem.input), best, chosen_pieces(problem.settings), look);
  }

  [[nodiscard]] Position position(const Problem& problem, const Play& play) const override {
    const Pieces allowed = chosen_pieces(problem.settings);
    const Board board = read(problem.input);
    Position position = position_of(board, replay(board, play, allowed));
    position.content = Position::Content::numbers;
    position.gesture = Position::Gesture::piece;
    for (const Shape& shape : allowed.shapes()) {
      position.cells_in_move = std::max(position.cells_in_move, static_cast<int>(shape.size()));
    }
    return position;
  }

  [[nodiscard]] const cases::Generator& generator() const override {
    return tetromino::generator();
  }
  [[nodiscard]] const cases::Contest* contest() const override { return &tetromino::contest(); }
};

}  // namespace

const Puzzle& puzzle() {
  static const Tetromino instance;
  return instance;
}

}  // namespace gridmax::tetromino
