// The cuts need several turns and room for moves to keep apart, which is more than the reference
// can try. So they are held to the prover, which has none of them.

#include "solve/puzzles/garage/model.hpp"
#include "solve/search/prover.hpp"
#include "support/garage_games.hpp"

namespace gridmax::garage {
namespace {

void expect_matches_prover(const Game& game) {
  const Stacks stacks(game);
  const auto model = make_model(stacks, Simd::avx512);
  Budget budget({});
  const search::Variation expected = *search::Prover(*model, 1 << 20).attempt(0, budget, false);
  Play play;
  for (const Cell pick : expected.picks) play.push_back({pick});
  for (const Simd simd : usable_sets()) {
    const Solution found = solve(game, {.threads = 1, .simd = simd});
    ASSERT_EQ(found.score, expected.score) << name(simd);
    ASSERT_EQ(play_of(found), play) << name(simd);
  }
}

TEST(GarageCuts, LoseNoPlayOnRandomBoards) {
  for (int seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int turns = random.between(2, 4);
    const int cells = std::array{60, 30, 16}[turns - 2];
    const int height = random.between(1, 6);
    const int width = std::min(cells / height, 16);
    expect_matches_prover(random_game(random, height, width, turns, random.between(2, 6)));
  }
}

TEST(GarageCuts, LoseNoPlayOnWideBoards) {
  for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int height = random.between(1, 3);
    const int width = random.between(17, 64);
    auto cars = random_grid<Colour>(random, height * 3, width, 1, random.between(2, 4));
    for (const Cell cell : cells_of(cars)) {  // groups wider than the sieve's strip
      if (cell.col > 1 && random.between(0, 9) < seed % 10)
        cars[cell] = cars[{cell.row, cell.col - 1}];
    }
    expect_matches_prover(Game({cars, height, height * width > 80 ? 2 : 3}));
  }
}

// Here moves are often too far apart for one group to repay them.
TEST(GarageCuts, LoseNoPlayOnLowBoardsOfManyColours) {
  for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int turns = seed % 10 == 0 ? 5 : 4;
    const int height = turns == 5 ? 1 : random.between(1, 2);
    const int width = random.between(9, 16 / height + 2);
    expect_matches_prover(random_game(random, height, width, turns, random.between(3, 9)));
  }
}

// Here the last turn often takes every car of its colour, in a rectangle as large as the garage.
TEST(GarageCuts, LoseNoPlayWhenTheReserveIsOneColour) {
  for (int seed = 0; seed < 600 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int turns = random.between(2, 4);
    const int height = random.between(1, 4);
    auto cars = random_grid<Colour>(random, height * turns, random.between(2, 5), 1, 3);
    std::fill_n(cars.values().begin(), height * (turns - 1) * cars.cols(), 1);
    expect_matches_prover(Game({cars, height, turns}));
  }
}

// `rows` has a digit for each car.
Game game_of(const std::vector<std::string>& rows, int height, int turns) {
  Grid<Colour> cars(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
  for (const Cell cell : cells_of(cars)) cars[cell] = rows[cell.row - 1][cell.col - 1] - '0';
  return Game({cars, height, turns});
}

// Random boards seldom need the clauses that these do.
TEST(GarageCuts, AGroupThatWouldDropAnotherDoesNotCommuteWithIt) {
  expect_matches_prover(
      game_of({"132", "341", "223", "543", "335", "532", "215", "152", "124"}, 5, 4));
}

TEST(GarageCuts, TheLastGroupMayGrowFromTheReserve) {
  expect_matches_prover(game_of({"1", "1", "1", "1", "1", "2", "2", "1", "5", "4"}, 6, 4));
}

TEST(GarageCuts, TheGarageMayEmptyATurnEarly) {
  expect_matches_prover(game_of({"2", "3", "2"}, 2, 5));
}

TEST(GarageCuts, AFairMoveNeedRepayNothing) {
  expect_matches_prover(game_of({"3414314", "2313244", "4342341"}, 2, 3));
}

TEST(GarageCuts, TwoPoorMovesFarApartMayEachBeRepaid) {
  expect_matches_prover(
      game_of({"24274318168", "53841565136", "34244467358", "38361265668"}, 2, 4));
}

TEST(GarageCuts, AMoveUnderAPoorOneRepaysIt) {
  expect_matches_prover(game_of({"21113", "32232", "22321", "33211", "21112", "12213"}, 4, 4));
}

}  // namespace
}  // namespace gridmax::garage
