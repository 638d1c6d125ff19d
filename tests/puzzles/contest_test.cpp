#include <set>

#include "gridmax/cases.hpp"
#include "gridmax/tetromino.hpp"
#include "solve/cases/contest.hpp"
#include "solve/cases/generator.hpp"
#include "support/boards.hpp"

namespace gridmax {
namespace {

std::vector<const Puzzle*> contests() {
  std::vector<const Puzzle*> all(catalog().begin(), catalog().end());
  std::erase_if(all, [](const Puzzle* puzzle) { return puzzle->contest() == nullptr; });
  return all;
}

class Contest : public testing::TestWithParam<const Puzzle*> {
 protected:
  const Puzzle& puzzle = *GetParam();
};

TEST_P(Contest, EveryPatternIsValidAtItsUsualSize) {
  for (const PatternInfo& pattern : patterns(puzzle)) {
    for (const std::uint64_t seed : {0ULL, 2ULL, ~0ULL}) {
      const auto flaw = validate(puzzle, generate(puzzle, {std::string(pattern.name), seed}));
      EXPECT_FALSE(flaw) << pattern.name << ' ' << seed << ": " << flaw->cause;
    }
  }
}

TEST_P(Contest, EveryPatternMakesOrRefusesEachOddSize) {
  for (const PatternInfo& pattern : patterns(puzzle)) {
    for (const Size size : {Size{1, 1}, {1, 4}, {4, 1}, {2, 5}, {3, 4}, {4, 3}, {7, 4}}) {
      for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Recipe recipe{std::string(pattern.name), seed, size};
        try {
          EXPECT_EQ(puzzle.generator().usual.size_of(cases::make_table(puzzle, recipe)), size);
        } catch (const InputError& error) {
          EXPECT_EQ(error.values().front(), "--size");
        }
      }
    }
  }
}

TEST_P(Contest, ThePlanIsValidAndCatchesEveryModelMoreThanOnce) {
  std::vector<std::pair<cases::Table, Score>> small;
  for (const Recipe& recipe : cases::planned_recipes(*puzzle.contest(), 1)) {
    const std::string text = generate(puzzle, recipe);
    ASSERT_FALSE(validate(puzzle, text)) << cases::gen_flags(recipe);
    if (text.size() > 400) continue;
    small.emplace_back(cases::make_table(puzzle, recipe), puzzle.solve({text}, {}).score);
    EXPECT_EQ(cases::to_text(small.back().first, puzzle.generator().usual), text);
  }
  for (const cases::Mistake& mistake : puzzle.contest()->mistakes()) {
    for (const cases::Mistake::Model& answers : mistake.models) {
      int caught = 0;
      for (auto board = small.begin(); board != small.end() && caught < 2; ++board) {
        caught += answers(board->first) != std::vector{board->second} ? 1 : 0;
      }
      EXPECT_GE(caught, mistake.is_special_case ? 1 : 2) << mistake.text.english;
    }
  }
}

TEST(Catalog, HasAnAllowanceForJustTheContestProblems) {
  for (const Puzzle* puzzle : catalog()) {
    EXPECT_EQ(puzzle->about().allowance.has_value(), puzzle->contest() != nullptr);
  }
}

INSTANTIATE_TEST_SUITE_P(Catalog, Contest, testing::ValuesIn(contests()),
                         [](const auto& test) { return std::string(test.param->about().name); });

TEST(Generators, CornerPutsEachOrientationInEachCorner) {
  std::set<std::vector<Cell>> winners;
  for (std::uint64_t seed = 0; seed < 76; ++seed) {
    const std::string text = generate(*find_puzzle("tetromino"), {"corner", seed, Size{6, 6}});
    winners.insert(tetromino::solve(tetromino::read(text)).moves.front().cells);
  }
  EXPECT_EQ(winners.size(), 76);
}

TEST(Validate, NamesTheLineAndTheCause) {
  struct Row {
    const char* puzzle;
    std::string_view text;
    int line;
    const char* cause;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"garage", "", 1, "empty"},
           {"garage",
            "\xEF\xBB\xBF"
            "1\n1\n1\n1\n",
            1, "byte-order mark"},
           {"garage", "1\r\n1\r\n1\r\n1\r\n", 1, "CR"},
           {"garage", "1 1\n1\n1\n1\n", 1, "2 numbers, expected 1"},
           {"garage", "16\n", 1, "1 to 15"},
           {"garage", "1\n1\n0\n1\n", 3, "1 to 1000000000"},
           {"garage", "1\n1\n01\n1\n", 3, "leading zero"},
           {"garage", "1\n1\n+1\n1\n", 3, "plain digits"},
           {"garage", "1\n1\n1 \n1\n", 3, "ends with a space"},
           {"garage", "1\n1\n1\n", 4, "missing"},
           {"garage", "1\n1\n1\n1", 4, "no newline"},
           {"garage", "1\n1\n1\n1\n\n", 5, "blank line"},
           {"tetromino", "3 4\n", 1, "4 to 500"},
           {"tetromino", "4 4\n1  1 1 1\n", 2, "single spaces"},
           {"tetromino", "4 4\n1 1 1 99999999999999999999\n", 2, "1 to 1000"},
           {"candy", "3\nCCP\nCcP\nCCP\n", 3, "letters CPZY"},
           {"candy", "3\nCCP\nCC\nCCP\n", 3, "2 letters, expected 3"},
           {"candy", "3\nCCC\nCCC\nCCC\n", 2, "one colour"}}) {
    const Flaw flaw = validate(*find_puzzle(row.puzzle), row.text).value_or(Flaw{});
    EXPECT_EQ(flaw.line, row.line) << row.text;
    EXPECT_THAT(flaw.cause, testing::HasSubstr(row.cause));
  }
}

}  // namespace
}  // namespace gridmax
