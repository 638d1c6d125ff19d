#include "solve/search/anytime.hpp"

#include <numeric>

#include "solve/puzzles/falling/plays.hpp"
#include "solve/puzzles/garage/model.hpp"
#include "solve/puzzles/samegame/model.hpp"
#include "solve/search/prover.hpp"
#include "support/garage_games.hpp"

namespace gridmax::search {
namespace {

TEST(Anytime, ProvesSmallGarageGamesAsTheReferenceDoes) {
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const garage::Game game = garage::small_game(random, 1000);
    const garage::Stacks stacks(game);
    for (const Simd simd : usable_sets()) {
      Budget budget({.threads = 1});
      const Variation line = search_anytime([&] { return make_model(stacks, simd); }, budget);
      ASSERT_EQ(falling::play_out(game, line), solve_reference(game)) << "seed " << seed;
    }
  }
}

TEST(Anytime, ALongNarrowGameIsProvenEvenWithNoMemory) {
  Random random(4);
  const garage::Game game = garage::random_game(random, 1, 2, 11, 3);
  const Solution expected = solve_reference(game);
  EXPECT_EQ(solve(game), expected);
  EXPECT_EQ(solve(game, {.memory_bytes = 1}), expected);
  EXPECT_EQ(solve(game, {.time_limit = Seconds(600), .memory_bytes = 1}), expected);
  EXPECT_TRUE(solve(garage::random_game(random, 2, 2, 30, 2)).optimal);
}

TEST(Prover, TakesUpWhereItStopped) {
  Random random(2);
  const garage::Game game = garage::random_game(random, 4, 4, 6, 4);
  const garage::Stacks stacks(game);
  const auto model = make_model(stacks, Simd::avx512);
  Prover prover(*model, 100'000'000);
  std::optional<Variation> line;
  int attempts = 0;
  for (; !line; ++attempts) {
    Budget brief({.time_limit = Seconds(attempts * 1e-4)});
    line = prover.attempt(0, brief, false);
  }
  EXPECT_GT(attempts, 1);
  EXPECT_EQ(falling::play_out(game, *line), solve(game));
}

TEST(Beam, ItsScoreIsWhatItsPlayEarnsOnEveryBoardSize) {
  Random random(3);
  for (const int side : {5, 16, 17, 33}) {
    garage::Game game = garage::random_game(random, side, side, 12, 3);
    const garage::Stacks stacks(game);
    Budget budget({.threads = 1});
    const Variation line =
        search_narrowly([&] { return make_model(stacks, Simd::avx512); }, 8, budget);
    EXPECT_EQ(falling::follow(game, line.picks).score, line.score);
    EXPECT_TRUE(game.over());
  }
}

TEST(Beam, RatesLoneCarsBesideAFewGroupsHoweverWideTheGarage) {
  for (const int width : {16, 32, 33, 64}) {
    Grid<garage::Colour> cars(8 * 6, width);
    std::iota(cars.values().begin(), cars.values().end(), 100);
    for (int row = 1; row <= cars.rows(); ++row) cars[{row, width}] = (row - 1) / 2;
    const garage::Stacks stacks(garage::Game({cars, 8, 6}));
    std::vector<Child> children;
    MoveHistory none;
    const auto model = make_model(stacks, Simd::avx512);
    model->rate(model->start().data(), none, children);
    EXPECT_THAT(children, testing::Contains(testing::Field(&Child::gain, 2))) << width;
    EXPECT_THAT(children, testing::Contains(testing::Field(&Child::gain, 4)).Times(4)) << width;
  }
}

TEST(Anytime, AGreedyListHoldsTheBiggestGainOfALargeGarage) {
  Random random(6);
  for (const int colours : {2, 2, 2, 3, 8, 5000}) {
    const garage::Game game = garage::random_game(random, 64, 64, 2, colours);
    const garage::Stacks stacks(game);
    const auto model = make_model(stacks, Simd::avx512);
    std::vector<Child> children;
    model->list_greedily(model->start().data(), children);
    const Score biggest = garage::Game(game).play(falling::greedy_picks(game, 1).front()).gain;
    EXPECT_THAT(children, testing::Contains(testing::Field(&Child::gain, biggest))) << colours;
  }
}

TEST(Beam, TheFittedNetworkPlaysSameGameWell) {
  Random random(5);
  Score total = 0;
  for (int board = 0; board < 6; ++board) {
    samegame::Game game(random_grid<samegame::Colour>(random, 15, 15, 1, 5));
    Budget budget({.threads = 1});
    const auto make = [&] { return make_model(game, Simd::avx512, samegame::fitted_network()); };
    const Variation line = search_narrowly(make, 40, budget);
    EXPECT_EQ(falling::follow(game, line.picks).score, line.score);
    total += line.score;
  }
  EXPECT_GT(total / 6, 1500);
}

}  // namespace
}  // namespace gridmax::search
