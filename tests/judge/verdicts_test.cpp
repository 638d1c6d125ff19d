#include "support/fake_executor.hpp"

namespace gridmax {
namespace {

using judge::Ending;
using judge::Outcome;
using judge::SourceLanguage;
using judge::Verdict;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Outcome right_candy(const judge::Run& run) { return printing(best_on("candy", run).score); }

TEST(Verdict, IsAcceptedOnlyIfEveryCasePasses) {
  const judge::Report report = judged("candy", right_candy);
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_GT(report.cases, 150);
  EXPECT_EQ(report.passed, report.cases);
  EXPECT_FALSE(report.counterexample);
}

TEST(Verdict, FollowsFromHowARunEnded) {
  for (const auto& [outcome, verdict] : std::vector<std::pair<Outcome, Verdict>>{
           {{.output = "0"}, Verdict::wrong_answer},
           {{.status = 3}, Verdict::runtime_error},
           {{.ending = Ending::signalled, .signal = "SIGSEGV"}, Verdict::runtime_error},
           {{.ending = Ending::out_of_time}, Verdict::time_limit},
           {{.ending = Ending::out_of_memory}, Verdict::memory_limit},
           {{.ending = Ending::too_much_output}, Verdict::output_limit}}) {
    Outcome given = outcome;
    EXPECT_EQ(judged("candy", [&](const auto&) { return given; }).verdict, verdict);
  }
}

TEST(Verdict, ANearMissIsTimedAgainAlone) {
  const auto slowed_by_neighbours = [](const judge::Run& run) {
    Outcome outcome = right_candy(run);
    outcome.cpu_time = Seconds(run.alone ? 0.6 : 1.2);
    return outcome;
  };
  const judge::Report report = judged("candy", slowed_by_neighbours);
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_EQ(report.max_seconds, 0.6);
}

TEST(Verdict, AWrongAnswerOutweighsAnEarlierTimeOut) {
  const auto slow_then_wrong = [](const judge::Run& run) {
    return run.input.starts_with("3") ? Outcome{.ending = Ending::out_of_time} : printing(0);
  };
  EXPECT_EQ(judged("candy", slow_then_wrong).verdict, Verdict::wrong_answer);
}

TEST(Verdict, TwoHangsInARowEndTheTestAndClaimOnlyTheTimeUsed) {
  const judge::Report report = judged("candy", [](const auto&) {
    return Outcome{
        .ending = Ending::out_of_time, .cpu_time = Seconds(0.25), .idle_time = Seconds(3.75)};
  });
  EXPECT_EQ(report.cases, 2);
  EXPECT_THAT(report.observations, ElementsAre(HasSubstr("3.75 s, and computed for 0.25 s")));
}

TEST(Verdict, AHangOnATinyBoardIsLeftToTheSanitizerIfItCanSay) {
  FakeExecutor executor(
      [](const auto&) { return Outcome{.ending = Ending::out_of_time, .cpu_time = Seconds(3)}; });
  EXPECT_THAT(ids_of(judged("candy", executor).findings), Contains("endless-loop"));
  executor.sanitizer_report = {"index 9 out of bounds", 7};
  const judge::Report report = judged("candy", executor, {}, {.name = "a.c", .text = "as judged"});
  EXPECT_THAT(ids_of(report.findings), ElementsAre("sanitizer", "finished-no-case"));
  EXPECT_EQ(report.findings.front().line, 7);
  EXPECT_EQ(executor.sources.back().text, "as judged");
}

TEST(Verdict, CancellingAfterAFailureKeepsIt) {
  std::atomic<bool> cancel = false;
  const judge::Report report = judged("candy",
                                      [&](const auto&) {
                                        cancel = true;
                                        return printing(0);
                                      },
                                      {.cancel = &cancel});
  EXPECT_EQ(report.counterexample.value().origin, "sample 1");
}

TEST(Verdict, ACompileErrorNamesOnlyWhatStoppedTheBuild) {
  const auto first_finding = [](const char* text, const char* messages) {
    FakeExecutor executor(right_candy);
    executor.messages = messages;
    const auto found =
        judged("candy", executor, {}, {.name = "a.c", .text = text}).findings.front();
    return found.id + ' ' + std::to_string(found.line.value_or(0));
  };
  EXPECT_EQ(first_finding("\nint\u00A0x;", "a.c:2:4: error: stray"), "invisible-character 2");
  EXPECT_EQ(first_finding("x y // \u00A0", "a.c:1:1: error: unknown"), "does-not-compile 1");
  EXPECT_EQ(first_finding("\n\nint \xBB\xE7;", "a.c:3:5: error: stray '\\273'"), "not-utf-8 3");
  EXPECT_EQ(first_finding("// \xBB\xE7\nx y", "a.c:2:1: error: unknown"), "does-not-compile 2");
}

TEST(Limits, FollowTheLanguageUnlessTheyAreGiven) {
  const auto limits = [](const char* puzzle, std::optional<SourceLanguage> language,
                         const judge::Options& options = {}) {
    const auto found =
        judge::limits_for(*find_puzzle(puzzle)->about().allowance, language, options);
    return std::pair(found.time.count(), found.megabytes);
  };
  EXPECT_EQ(limits("candy", SourceLanguage::cpp), std::pair(1.0, 128));
  EXPECT_EQ(limits("candy", SourceLanguage::java), std::pair(3.0, 272));
  EXPECT_EQ(limits("candy", SourceLanguage::python), std::pair(5.0, 288));
  EXPECT_EQ(limits("candy", SourceLanguage::pypy), std::pair(5.0, 384));
  EXPECT_EQ(limits("tetromino", SourceLanguage::javascript), std::pair(8.0, 1024));
  EXPECT_EQ(limits("tetromino", SourceLanguage::go), std::pair(4.0, 1024));
  EXPECT_EQ(limits("candy", std::nullopt), std::pair(5.0, 128));
  EXPECT_EQ(limits("garage", SourceLanguage::java), std::pair(2.0, 256));
  EXPECT_EQ(limits("candy", SourceLanguage::java, {.time_limit = Seconds(7), .megabytes = 32}),
            std::pair(7.0, 32));
}

}  // namespace
}  // namespace gridmax
