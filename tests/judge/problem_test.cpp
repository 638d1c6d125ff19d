#include "base/select.hpp"
#include "support/toy_problem.hpp"

namespace gridmax::judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Source my_solution{.name = "my.c"};

std::int64_t as_an_int(const Numbers& numbers) { return static_cast<int>(sum_of(numbers)); }

class Problems : public testing::Test {
 protected:
  Report judge(const FakeExecutor::Behaviour& solution, const Options& options = {}) {
    executor_.programs["my.c"] = solution;
    return judged(problem_, executor_, my_solution, options);
  }
  void add_reference(const char* name, const FakeExecutor::Behaviour& behaviour) {
    executor_.programs[name] = behaviour;
    problem_.references.push_back({{.name = name}, ProblemSpec::Reference::Role::archived});
  }
  /// It is given the output and the answer, and gives the status.
  void add_checker(const std::function<Outcome(const std::string&, const std::string&)>& check) {
    executor_.programs["checker.c"] = [check](const judge::Run& run) {
      return check(run.files.at(2).text, run.files.at(1).text);
    };
    problem_.checkers = {{.name = "checker.c"}};
  }

  ToyExecutor executor_;
  ProblemSpec problem_ = toy_problem();
};

TEST_F(Problems, GrowthFindsLimitsThatAreNotRound) {
  std::int64_t most = 0;
  const Report report = judge(answering([&](const Numbers& numbers) {
    most = std::max(most, sum_of(numbers));
    return sum_of(numbers);
  }));
  EXPECT_EQ(most, std::int64_t{345} * 7'654'321);
  EXPECT_TRUE(report.tested.at_the_limits);
  EXPECT_THAT(report.findings, IsEmpty());
}

TEST_F(Problems, AListThatMayBeNegativeIsTriedAllZero) {
  executor_.programs["validator.c"] = [](const judge::Run& run) {
    const Numbers numbers = numbers_in(run.input);
    const bool is_valid = !numbers.empty() && numbers.size() <= 300 &&
                          std::stoul(std::string(run.input)) == numbers.size() &&
                          all(numbers, [](auto one) { return std::abs(one) <= 1000; });
    return Outcome{.status = is_valid ? 0 : 1};
  };
  const Report report = judge(answering([](const Numbers& numbers) {
    return std::count(numbers.begin(), numbers.end(), 0) == 300 ? 1 : sum_of(numbers);
  }));
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
}

TEST_F(Problems, AGreatManyTestsAreNoMeasureOfTime) {
  const auto count_in = [](const judge::Run& run) { return std::atoll(run.input.data()); };
  executor_.programs["sum.c"] = [&](const judge::Run& run) { return printing(count_in(run)); };
  const auto judge_with = [&](const char* name) {
    executor_.programs["validator.c"] = [&](const judge::Run& run) {
      if (count_in(run) >= 1 && count_in(run) <= 100'000) return Outcome{};
      return Outcome{.status = 3,
                     .errors = formatted("FAIL [name={}] violates the range [1, 10^5]", name)};
    };
    return judge([&](const judge::Run& run) {
      return count_in(run) > 1000 ? Outcome{.ending = Ending::out_of_time}
                                  : printing(count_in(run));
    });
  };
  const Report lenient = judge_with("T");
  EXPECT_EQ(lenient.verdict, Verdict::accepted);
  EXPECT_FALSE(lenient.tested.at_the_limits);
  EXPECT_THAT(lenient.warnings, ElementsAre(HasSubstr("a great many tests")));
  EXPECT_EQ(judge_with("N").verdict, Verdict::time_limit);
}

TEST_F(Problems, AGridOfHeightsGetsOneLongClimbAndOneLongDescent) {
  constexpr std::int64_t kSide = 30;
  executor_.programs["generator.c"] = [](const judge::Run& run) {
    Random random(std::stoull(run.arguments.at(0)));
    const int side = random.between(2, 6);
    std::string text = formatted("{}\n", side);
    for (int cell = 1; cell <= side * side; ++cell)
      text += formatted("{}{}", random.between(1, 50), cell % side == 0 ? '\n' : ' ');
    return Outcome{.output = text};
  };
  executor_.programs["validator.c"] = [](const judge::Run& run) {
    const Numbers cells = numbers_in(run.input);
    const std::int64_t side = std::stoll(std::string(run.input));
    const bool is_valid = side >= 1 && side <= kSide && std::ssize(cells) == side * side &&
                          all(cells, [](auto one) { return one >= 1 && one <= 100'000; });
    return Outcome{.status = is_valid ? 0 : 1};
  };
  // From the first cell, for as long as there is just one way on.
  std::map<int, int> longest;
  judge(answering([&](const Numbers& cells) {
    for (const int sign : {1, -1}) {
      int steps = 0;
      for (std::int64_t at = 0; std::ssize(cells) == kSide * kSide; ++steps) {
        const Numbers ways = those(Numbers{at - kSide, at - 1, at + 1, at + kSide}, [&](auto to) {
          return to >= 0 && to < kSide * kSide &&
                 (to % kSide == at % kSide || to / kSide == at / kSide) &&
                 sign * cells[to] > sign * cells[at];
        });
        if (ways.size() != 1) break;
        at = ways.front();
      }
      longest[sign] = std::max(longest[sign], steps);
    }
    return sum_of(cells);
  }));
  EXPECT_GE(longest[1], kSide * kSide / 2);
  EXPECT_GE(longest[-1], kSide * kSide / 2);
}

TEST_F(Problems, ShrinkingKeepsToTheLineWhereASignalCame) {
  const auto line_of = [](const Numbers& numbers) {
    return numbers.size() >= 4 ? 7 : numbers.size() == 3 || numbers.front() == 1 ? 9 : 0;
  };
  executor_.programs["generator.c"] = [](const judge::Run& run) {
    const int count = 4 + std::stoi(run.arguments.at(0)) % 5;
    std::string text = formatted("{}\n", count);
    for (int at = 1; at <= count; ++at) text += formatted("{}{}", at + 1, at < count ? ' ' : '\n');
    return Outcome{.output = text};
  };
  executor_.programs["my.c, sanitized"] = [&](const judge::Run& run) {
    return Outcome{.status = 1,
                   .crash = {.cause = "overflow", .line = line_of(numbers_in(run.input))}};
  };
  problem_.cases.clear();
  const Report report = judge([&](const judge::Run& run) {
    const Numbers numbers = numbers_in(run.input);
    return line_of(numbers) == 0 ? printing(sum_of(numbers))
                                 : Outcome{.ending = Ending::signalled, .signal = "SIGSEGV"};
  });
  EXPECT_EQ(numbers_in(report.counterexample.value().input).size(), 4);
}

TEST_F(Problems, AValidatorWithNoBoundIsNoLimit) {
  executor_.programs["validator.c"] = [](const judge::Run& run) {
    return Outcome{.status = run.input.find(' ') < 20 && run.input.size() < 200 &&
                                     run.input.find('-') != std::string::npos
                                 ? 1
                                 : 0};
  };
  executor_.programs["sum.c"] = [](const judge::Run& run) {
    return printing(std::ssize(run.input));
  };
  executor_.programs["generator.c"] = [](const judge::Run& run) {
    return Outcome{.output = std::string(1 + std::stoi(run.arguments.at(0)) % 30, 'a') + "bc\n"};
  };
  const Report report = judge(executor_.programs["sum.c"]);
  EXPECT_FALSE(report.tested.at_the_limits);
  EXPECT_THAT(report.observations, ElementsAre(HasSubstr("allows more than")));
}

TEST_F(Problems, TheSolutionMeetsOnlyValidInputs) {
  const Report report = judge([&](const judge::Run& run) {
    EXPECT_EQ(executor_.programs["validator.c"](run).status, 0) << run.input;
    return answering(as_an_int)(run);
  });
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
}

TEST_F(Problems, ReferencesThatDisagreeSetTheCaseAside) {
  add_reference("other.c", answering(as_an_int));
  const Report report = judge(answering(as_an_int));
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("other.c disagrees")));
  EXPECT_GT(report.tested.set_aside, 0);
}

TEST_F(Problems, AStudyAsksASecondReferenceOnlyAboutFailures) {
  std::atomic<int> asked_of_passes = 0;
  add_reference("other.c", [&](const judge::Run& run) {
    asked_of_passes += numbers_in(run.input).size() % 2 == 0 ? 1 : 0;
    return answering(sum_of)(run);
  });
  const Report report = judge(
      answering([](const Numbers& numbers) { return sum_of(numbers) + std::ssize(numbers) % 2; }));
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_LE(asked_of_passes, report.passed + static_cast<int>(executor_.width()));
}

TEST_F(Problems, AReferenceThatOverflowsFailsNobody) {
  executor_.programs["sum.c"] = answering(as_an_int);
  executor_.programs["sum.c, sanitized"] = [](const judge::Run& run) {
    return sum_of(numbers_in(run.input)) > INT32_MAX ? Outcome{.status = 1, .errors = "overflow"}
                                                     : answering(sum_of)(run);
  };
  const Report report = judge(answering(sum_of));
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("it fails (overflow)")));
}

TEST_F(Problems, AReferenceTooSlowAtTheLimitsIsSaidToBe) {
  executor_.programs["sum.c"] = [](const judge::Run& run) {
    Outcome outcome = answering(sum_of)(run);
    outcome.cpu_time = Seconds(numbers_in(run.input).size() > 100 ? 1.5 : 0);
    return outcome;
  };
  const Report report = judge(answering(sum_of));
  EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("more than half of the time limit")));
  EXPECT_THAT(ids_of(report.findings), ElementsAre("not-at-the-limits"));
}

TEST_F(Problems, AReferenceThatAlwaysHangsIsSoonGivenUp) {
  int runs = 0;
  executor_.programs["sum.c"] = [&](const judge::Run& /*run*/) {
    return ++runs, Outcome{.ending = Ending::out_of_time};
  };
  problem_.grows = false;
  EXPECT_THROW(judge(answering(sum_of)), Error);
  EXPECT_LT(runs, 12);
}

TEST_F(Problems, ACheckerDecidesAndItsWordsAreShown) {
  add_checker([](const std::string& output, const std::string& answer) {
    const bool is_near = std::abs(std::stoll(output) - std::stoll(answer)) <= 1;
    return Outcome{.status = is_near ? 0 : 1, .errors = is_near ? "" : "too far"};
  });
  EXPECT_EQ(judge(answering([](auto& all) { return sum_of(all) + 1; })).verdict, Verdict::accepted);
  EXPECT_THAT(judge(answering([](auto& all) { return sum_of(all) + 2; })).observations.at(0),
              HasSubstr("too far"));
}

TEST_F(Problems, ACheckerThatCrashesOnTheProblemsOwnCaseIsNoVerdict) {
  add_checker(
      [](auto&, auto&) { return Outcome{.ending = Ending::signalled, .signal = "SIGABRT"}; });
  EXPECT_THROW(judge(answering(sum_of)), Error);
}

TEST_F(Problems, ACheckerThatRejectsTheAnswerFailsNobody) {
  add_checker([](auto&, const std::string& answer) {
    return Outcome{.status = answer.ends_with('7') ? 1 : 0};
  });
  const Report report = judge(answering(sum_of));
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("rejects the reference's own answer")));
}

TEST_F(Problems, TheReportIsTheSameOnAnyNumberOfThreads) {
  const auto skips_sevens = answering([](Numbers all) { return std::erase(all, 7), sum_of(all); });
  const std::string alone = to_json(judge(skips_sevens), "toy");
  EXPECT_THAT(alone, HasSubstr(R"("input":"1\n7\n")"));
  executor_.threads = 4;
  EXPECT_EQ(to_json(judge(skips_sevens), "toy"), alone);
}

TEST(Comparison, TheArchiveMindsBlanksButNotAtALinesEnd) {
  const Comparison archive{.blanks = Comparison::Blanks::archive};
  for (const char* same : {" a b\nc", " a b  \r\nc \n\n", " a\nb c", "\xEF\xBB\xBF a b\nc\n"})
    EXPECT_FALSE(archive.compare(" a b\nc\n", same)) << same;
  for (const char* other : {"a b\nc", " a  b\nc", " a b\n c", " a b\n\nc", " a\tb\nc"})
    EXPECT_TRUE(archive.compare(" a b\nc\n", other).value().is_blanks_alone) << other;
  EXPECT_FALSE(archive.compare(" a b\nc\n", "a b\nd").value().is_blanks_alone);
  EXPECT_FALSE(Comparison().compare(" a b\nc\n", "a\n\nb   c"));
}

}  // namespace
}  // namespace gridmax::judge
