#include "gridmax/samegame.hpp"

#include <set>

#include "solve/puzzles/samegame/model.hpp"
#include "support/boards.hpp"

namespace gridmax::samegame {
namespace {

using Reason = IllegalMove::Reason;

Game random_game(Random& random, int rows, int cols, int colours) {
  return Game(random_grid<Colour>(random, rows, cols, 1, colours));
}

TEST(SameGameRules, CellsFallAndColumnsClose) {
  Game game(Board{{1, 2, 3}, {4, 2, 3}, {3, 2, 1}});
  EXPECT_EQ(game.play({2, 2}), (Move{"1,2", {{1, 2}, {2, 2}, {3, 2}}, 1}));
  EXPECT_EQ(game.at({1, 2}), 3);
  EXPECT_EQ(game.at({3, 3}), std::nullopt);
  EXPECT_EQ(game.bonus(), 0);
}

TEST(SameGameRules, TheEndEarnsTheBonusOrCostsWhatIsLeft) {
  EXPECT_EQ(solve(Game(Board{{1, 1}})).score, 1000);
  // One cell costs 1, two cost nothing, and five cost 9.
  const Solution stuck = solve(Game(Board{{1, 2, 1, 3, 1, 3, 1, 4, 1}}));
  EXPECT_EQ(stuck, (Solution{.score = -11, .optimal = true, .bonus = -11}));
  const Game game(Board{{1, 1, 1, 2, 2, 3}});
  EXPECT_EQ(replay(game, parse_moves("1,2")).bonus, 0);
  EXPECT_EQ(replay(game, parse_moves("1,2")).score, 1);
  EXPECT_EQ(replay(game, parse_moves("1,2 1,1")).score, 0);
}

TEST(SameGameRules, RefusesWhatIsIllegalOrPastTheLimits) {
  const Game game(Board{{1, 1, 2, 2, 3}});
  const auto reason = [&](const char* moves) {
    return illegality([&] { replay(game, parse_moves(moves)); });
  };
  EXPECT_EQ(reason("1,5"), Reason::lone_cell);
  EXPECT_EQ(reason("1,1 1,5"), Reason::empty_cell);
  EXPECT_EQ(reason("1,1 1,1 1,1"), Reason::game_over);
  EXPECT_EQ(refusal([] { read("1 17\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17\n"); }),
            ErrorCode::too_many_colours);
  EXPECT_EQ(refusal([] { read("33 2\n"); }), ErrorCode::too_many_rows);
}

TEST(SameGameRules, WholeGamesScoreAsTheStatementSays) {
  const auto score = [](const char* board, const char* moves) {
    return replay(Game(read(board)), parse_moves(moves)).score;
  };
  // The 2s go for 1, their column closes, and the six 1s go for 16 and leave nothing.
  EXPECT_EQ(score("3 3\n1 2 1\n1 2 1\n1 2 1\n", "1,2 1,1"), 1 + 16 + 1000);
  // The 3s go for 0, and the 2s fall together for 4; then the 1s join.
  EXPECT_EQ(score("3 4\n1 2 2 1\n1 3 3 1\n1 2 2 1\n", "2,2 3,2 1,1"), 0 + 4 + 16 + 1000);
  // Four 1s are left, which cost 4; and three 2s, which cost 1.
  EXPECT_EQ(score("1 10\n1 2 1 3 3 3 2 1 2 1\n", "1,4"), 1 - 4 - 1);
}

TEST(SameGameSolver, MatchesTheReferenceOnSmallBoards) {
  for (int seed = 0; seed < 250; ++seed) {
    Random random(seed);
    const int rows = random.pick(std::array{1, 2, 3, 4, 5, 9, 17});
    const int cols = random.between(1, 20 / rows);
    const Game game = random_game(random, rows, cols, random.between(1, 5));
    const int top = seed % 4 == 0 ? 3 : 0;
    const Solution expected = solve_reference(game, top);
    for (const Simd simd : usable_sets()) {
      ASSERT_EQ(solve(game, {.top = top, .time_limit = Seconds(600), .simd = simd}), expected)
          << "seed " << seed;
    }
  }
}

TEST(SameGameSolver, RatesEachMoveOnce) {
  const auto moves_in = [](const std::vector<search::Child>& children) {
    std::multiset<std::tuple<int, int, int>> moves;
    for (const search::Child& one : children) moves.emplace(one.pick.row, one.pick.col, one.gain);
    return moves;
  };
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const int side = random.between(4, 20);
    const Game game(random_grid<Colour>(random, side, side, 1, random.between(2, 6)));
    const auto model = make_model(game, Simd::avx512, fitted_network());
    std::vector<search::Child> listed;
    std::vector<search::Child> rated;
    search::MoveHistory none;
    model->list(model->start().data(), listed);
    model->rate(model->start().data(), none, rated);
    ASSERT_EQ(moves_in(rated), moves_in(listed)) << seed;
  }
}

TEST(SameGameSolver, AnUnprovenPlayIsLegalAndComplete) {
  Random random(1);
  for (const auto& [side, colours] : {std::pair{15, 5}, {16, 2}, {32, 4}, {32, 16}}) {
    for (const double seconds : {0.0, 0.05}) {
      Game game = random_game(random, side, side, colours);
      Solution found = solve(game, {.time_limit = Seconds(seconds)});
      found.optimal = false;
      EXPECT_EQ(replay(game, play_of(found)), found);
      for (const Move& move : found.moves) game.play(move.cells.front());
      EXPECT_TRUE(game.over());
    }
  }
}

}  // namespace
}  // namespace gridmax::samegame
