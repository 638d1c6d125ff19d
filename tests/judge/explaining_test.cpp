#include <regex>

#include "base/text.hpp"
#include "judge/explain/layout.hpp"
#include "solve/puzzles/candy/misreading.hpp"
#include "support/fake_executor.hpp"

namespace gridmax {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

cases::Table table_of(const char* puzzle, const judge::Run& run) {
  return find_puzzle(puzzle)->contest()->read(run.input);
}

FakeExecutor::Behaviour misreading(const candy::Misreading& reading) {
  return
      [reading](const judge::Run& run) { return printing(reading.answer(table_of("candy", run))); };
}

TEST(Layout, IsBlamedOnlyWhereEveryValueIsRight) {
  const auto differs_in_layout = [](const char* answer, const char* output) {
    return judge::is_only_laid_out_wrongly(
        {std::make_shared<const judge::Case>(judge::Case{.input = "", .answer = answer}),
         judge::Verdict::wrong_answer,
         {.output = output}});
  };
  EXPECT_TRUE(differs_in_layout("w(1, 2) = 3\n", "w(1,2)=3"));
  EXPECT_TRUE(differs_in_layout("Case #1: Yes.\n", "case # 1 YES"));
  EXPECT_TRUE(differs_in_layout("1\n2\n", "[1, 2]"));
  for (const auto& [answer, output] : {std::pair("1 12 3", "11 2 3"),
                                       {"-5", "5"},
                                       {"1.5", "15"},
                                       {"합 3", "값 3"},
                                       {"ABC*+", "AB+C*"},
                                       {" *\n***", "*\n***"},
                                       {"", ","}})
    EXPECT_FALSE(differs_in_layout(answer, output)) << output;
}

TEST(Shrinking, KeepsOnlyWhatTheFailureNeeds) {
  const judge::Report report = judged("tetromino", [](const judge::Run& run) {
    const cases::Table table = table_of("tetromino", run);
    const auto values = table.values();
    const bool fails = table.cols() >= 7 && *std::max_element(values.begin(), values.end()) >= 300;
    return printing(fails ? 0 : best_on("tetromino", run).score);
  });
  const judge::Counterexample& example = report.counterexample.value();
  EXPECT_THAT(example.input, testing::StartsWith("4 7\n"));
  EXPECT_EQ(example.expected, "303");
  EXPECT_TRUE(example.shrunk);
}

TEST(Shrinking, TriesOnlyValidBoards) {
  for (const char* puzzle : {"garage", "tetromino", "candy"}) {
    const judge::Report report = judged(puzzle, [&](const judge::Run& run) {
      EXPECT_FALSE(validate(*find_puzzle(puzzle), run.input)) << run.input;
      return printing(-1);
    });
    EXPECT_EQ(report.counterexample.value().expected, puzzle[0] == 'g'   ? "6"
                                                      : puzzle[0] == 't' ? "4"
                                                                         : "3");
  }
}

TEST(Diagnosis, NamesOneMistakeButNotTwoAtOnce) {
  const auto diagnosis = [](const candy::Misreading& reading) {
    // The clock is not under test, and a sanitized build on a busy machine reaches its backstop.
    return ids_of(judged("candy", misreading(reading), {.time_scale = 100}).diagnosis);
  };
  EXPECT_THAT(diagnosis({.passes = "R"}), ElementsAre("one-swap-direction"));
  EXPECT_THAT(diagnosis({.passes = "R", .measures = candy::Misreading::down}), IsEmpty());
}

TEST(Diagnosis, TellsExtraTextFromAWrongAnswer) {
  const auto diagnosis = [](const std::string& before, const std::string& after) {
    return ids_of(judged("candy", [&](const judge::Run& run) {
                    return judge::Outcome{
                        .output = before + std::to_string(best_on("candy", run).score) + after};
                  }).diagnosis);
  };
  EXPECT_THAT(diagnosis("N? ", ""), ElementsAre("extra-output"));
  EXPECT_THAT(diagnosis("1 2\nbest=", "\n7\n"), ElementsAre("extra-output"));
  EXPECT_THAT(diagnosis("", ".0"), IsEmpty());
  EXPECT_THAT(diagnosis("best: -", ""), IsEmpty());
}

TEST(Observations, SayWhatHeldOfEveryFailure) {
  const auto observations = [](Score (*answer)(Score right, int side)) {
    return judged("candy",
                  [&](const judge::Run& run) {
                    return printing(answer(best_on("candy", run).score, run.input[0] - '0'));
                  })
        .observations;
  };
  EXPECT_THAT(observations([](Score right, int) { return right - 1; }),
              Contains(HasSubstr("too low, by exactly 1.")));
  EXPECT_THAT(observations([](Score, int) { return Score{77}; }),
              Contains(HasSubstr("printed 77 on every")));
  EXPECT_THAT(observations([](Score right, int side) { return side < 6 ? right : 2 * right; }),
              testing::IsSupersetOf(
                  {HasSubstr("always too high."), HasSubstr("only when N was 6 or more")}));
}

TEST(Observations, NoticeAProgramThatIsNotSteady) {
  Score runs = 100;
  EXPECT_THAT(ids_of(judged("candy", [&](const auto&) { return printing(++runs); }).findings),
              Contains("unsteady"));
}

// Those from rule_broken on are evidence under a rule or a line, and so have no id of their own.
TEST(Wording, EveryFactHasAKoreanSentenceWithNoEnglishOne) {
  using judge::Fact;
  const std::regex code("`[^`]*`");
  for (int number = 0; number <= static_cast<int>(Fact::time_goes_here); ++number) {
    const auto fact = static_cast<Fact>(number);
    const Text value{"Such and such.", "이러저러합니다."};
    const judge::Observation observation{fact, {value, value, value, value, value}, 3};
    const judge::Finding english = report::in_words(observation, Language::english);
    const judge::Finding korean = report::in_words(observation, Language::korean);
    EXPECT_EQ(english.id.empty(), fact >= Fact::rule_broken) << english.text;
    EXPECT_EQ(korean.id, english.id);
    EXPECT_THAT(english.text, testing::ContainsRegex("[a-z]+ [a-z]+"));
    const std::string own_words =
        fact == Fact::rule_broken ? korean.text : replaced(korean.text, value.korean, "");
    EXPECT_THAT(own_words, testing::AnyOf(HasSubstr("니다"), HasSubstr("세요")));
    EXPECT_FALSE(
        std::regex_search(std::regex_replace(korean.text, code, ""), std::regex("[a-z]+ [a-z]+|<")))
        << korean.text;
  }
}

}  // namespace
}  // namespace gridmax
