#include "gridmax/samegame.hpp"
#include "solve/puzzles/garage/model.hpp"
#include "solve/search/anytime.hpp"
#include "support/garage_games.hpp"

namespace gridmax {
namespace {

TEST(AnytimeThreads, ABeamDoesNotDependOnTheirNumber) {
  Random random(1);
  const garage::Stacks stacks(garage::random_game(random, 8, 8, 10, 4));
  const auto picks = [&](int threads) {
    Budget budget({.threads = threads});
    return search::search_narrowly([&] { return make_model(stacks, Simd::avx512); }, 400, budget)
        .picks;
  };
  EXPECT_EQ(picks(2), picks(1));
  EXPECT_EQ(picks(8), picks(1));
}

TEST(AnytimeThreads, CancellingFromTheProgressCallbackGivesTheBestSoFar) {
  Random random(2);
  std::atomic<bool> cancel = false;
  Score reported = 0;
  const Options options{.time_limit = Seconds(600),
                        .threads = 3,
                        .cancel = &cancel,
                        .progress = [&](const Progress& progress) {
                          if (!cancel) reported = progress.best.value_or(0);
                          cancel = cancel || (progress.best && progress.positions > 200'000);
                        }};
  const samegame::Game board(random_grid<samegame::Colour>(random, 15, 15, 1, 5));
  const Solution cleared = solve(board, options);
  EXPECT_FALSE(cleared.optimal);
  EXPECT_GE(cleared.score, reported);

  cancel = false;
  const Solution parked = solve(garage::random_game(random, 15, 15, 30, 4), options);
  EXPECT_FALSE(parked.optimal);
  EXPECT_GE(parked.score, reported);
  EXPECT_EQ(parked.moves.size(), 30);
}

}  // namespace
}  // namespace gridmax
