#include "gridmax/parser.hpp"
#include "gridmax/problem.hpp"
#include "support/toy_problem.hpp"

namespace gridmax::judge {
namespace {

TEST(JudgeThreads, SolutionsShareOneProblem) {
  ToyExecutor executor;
  executor.threads = 4;
  executor.programs["my.c"] =
      answering([](const Numbers& all) { return static_cast<int>(sum_of(all)); });
  const Options options{.keep_going = true, .study = Seconds(1000)};
  ProblemTask task(toy_problem(), executor, options);
  std::vector<Report> reports(4);
  executor.for_each(reports.size(), [&](std::size_t at) {
    reports[at] = report::judged(task, executor, {.name = at % 2 == 0 ? "sum.c" : "my.c"}, options);
  });
  EXPECT_EQ(reports[0].verdict, Verdict::accepted);
  EXPECT_EQ(reports[1].verdict, Verdict::wrong_answer);
  for (const int at : {0, 1}) EXPECT_EQ(to_json(reports[at], ""), to_json(reports[at + 2], ""));
}

TEST(JudgeThreads, RealProcessesAreStudiedSideBySide) {
  const std::filesystem::path root = GRIDMAX_ROOT;
  const Judge judge({.puzzle = find_puzzle("tetromino")},
                    {.max_size = 8, .study = Seconds(1000), .parser = &parser()});
  std::array<Report, 2> reports;
  judge.for_each(reports.size(), [&](std::size_t at) {
    reports[at] = judge.test(
        {root / (at == 0 ? "examples/tetromino_attempt.c" : "tests/solutions/tetromino/right.c")});
  });
  EXPECT_EQ(reports[0].fix.value().edits.at(0).line, 21);
  EXPECT_EQ(reports[1].verdict, Verdict::accepted);
}

}  // namespace
}  // namespace gridmax::judge
