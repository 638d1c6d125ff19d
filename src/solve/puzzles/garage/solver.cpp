#include <utility>

#include "gridmax/garage.hpp"
#include "solve/puzzles/falling/hints.hpp"
#include "solve/puzzles/falling/plays.hpp"
#include "solve/puzzles/garage/exact/search.hpp"
#include "solve/puzzles/garage/model.hpp"
#include "solve/search/anytime.hpp"
#include "solve/search/budget.hpp"

namespace gridmax::garage {
namespace {

using search::Variation;

// Each shorter game costs a small part of the next, and its total cuts that one's search.
constexpr int kMostTurnsToClimb = 8;
// From here on a narrow beam costs little beside the proof, and leaves a good play for Ctrl-C.
constexpr int kTurnsWorthABeam = 5;
constexpr std::size_t kNarrowBeam = 40;
// The plain rules play the result out after the search. In the largest games that takes 0.1 s.
constexpr Seconds kPlayTimePerCell{25e-9};

class Planner {
 public:
  Planner(const Game& game, Budget& budget, const Variation& known)
      : game_(game), stacks_(game, &budget), budget_(budget), known_(known), best_(known) {}

  Variation best_line() {
    if (budget_.exhausted()) return best_;
    if (stacks_.turns > kMostTurnsToClimb) {
      offer(search::search_anytime(model_maker(), budget_, known_));
      if (!best_.proven && budget_.spend(0))
        offer(search_exactly({stacks_, stacks_.turns, best_}, budget_));
      return best_;
    }
    if (!budget_.remaining()) {
      climb(budget_);
      return best_;
    }
    Budget trial(budget_, 0.1);
    climb(trial);
    if (best_.proven) return best_;
    // Each turn multiplies the proof's time, so only the last can still be within reach.
    const bool is_within_reach = turns_proven_ + 1 == stacks_.turns;
    Budget share(budget_, is_within_reach ? 0.15 : 1);
    offer(search::search_anytime(model_maker(), share, known_));
    if (is_within_reach && !best_.proven) climb(budget_);
    return best_;
  }

 private:
  [[nodiscard]] search::ModelMaker model_maker() const {
    return [this] { return make_model(stacks_, budget_.simd()); };
  }

  void offer(Variation line) {
    if (line.proven || line.score > best_.score) best_ = std::move(line);
  }

  [[nodiscard]] Variation with_greedy_turn(Variation line) const {
    Game game = game_;
    falling::follow(game, line.picks);
    for (const Cell pick : falling::greedy_picks(game, 1)) {
      line.score += game.play(pick).gain;
      line.picks.push_back(pick);
    }
    line.proven = false;
    return line;
  }

  // Proves the game of one turn, then of two, and so on.
  void climb(Budget& budget) {
    if (stacks_.turns >= kTurnsWorthABeam && turns_proven_ == 0) {
      offer(search::search_narrowly(model_maker(), kNarrowBeam, budget));
    }
    while (turns_proven_ < stacks_.turns) {
      const int turns = turns_proven_ + 1;
      const bool is_last = turns == stacks_.turns;
      // A search of one or two turns takes less time than a greedy turn by the plain rules.
      Variation start = turns > 2 ? with_greedy_turn(shorter_) : Variation{};
      if (is_last && best_.score > start.score) start = best_;
      Variation line = search_exactly(
          {stacks_, turns, std::move(start), shorter_.score, shorter_still_}, budget);
      if (is_last || !line.proven) return offer(std::move(line));
      shorter_still_ = std::exchange(shorter_, std::move(line)).score;
      turns_proven_ = turns;
    }
  }

  const Game& game_;
  Stacks stacks_;
  Budget& budget_;
  const Variation& known_;
  Variation best_;
  Variation shorter_;        // the best play of `turns_proven_` turns
  Score shorter_still_ = 0;  // the best total of one turn fewer
  int turns_proven_ = 0;
};

Solution solve_within(const Game& game, Budget& budget, const Variation& known) {
  if (game.over()) return {.optimal = true};
  const Seconds playing_out = kPlayTimePerCell * game.rows() * game.cols() * game.turns_left();
  const Seconds time = budget.remaining().value_or(Seconds::max());
  Budget search(budget, time > 2 * playing_out ? 1 - playing_out / time : 0.5);
  return falling::play_out(game, Planner(game, search, known).best_line());
}

}  // namespace

Solution solve(const Game& game, const Options& options) {
  Budget budget(options);
  return falling::solve_with_hints(game, options, budget, solve_within);
}

}  // namespace gridmax::garage
