#include <thread>

#include "base/refuse.hpp"
#include "support/toy_problem.hpp"

namespace gridmax::judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Stages : public testing::Test {
 protected:
  Runner runner_of(const FakeExecutor::Behaviour& solution) {
    executor_.programs[source_.name] = solution;
    return {task_, executor_, progress_, source_, executor_.build(source_), {Seconds(1), 64}};
  }

  Explained explained(std::initializer_list<Explainer> explainers) {
    const Runner runner = runner_of(answering([](auto& /*numbers*/) { return 0; }));
    const Judgement judgement = run_cases(runner, false);
    const Failure failure{judgement.deciding(), judgement.deciding().on};
    return explain(explainers, runner, options_, judgement, failure,
                   sample_for(judgement, options_),
                   [&](const Observation& finding) { heard_.push_back(finding.fact); });
  }

  Options options_{.study = Seconds(1000)};
  const Progress progress_{options_};
  const Source source_{.name = "my.c"};
  ToyExecutor executor_;
  ProblemTask task_{toy_problem(), executor_, options_};
  std::vector<Fact> heard_;
};

// It has two crashes, and the second needs an input that shrinking would pass through.
Outcome crashing(const judge::Run& run) {
  const Numbers numbers = numbers_in(run.input);
  if (sum_of(numbers) < 12) return {.status = 1, .crash = {"ZeroDivisionError: no", 3}};
  if (numbers.size() > 4) return {.status = 1, .crash = {"IndexError: no", 6}};
  return printing(sum_of(numbers));
}

TEST_F(Stages, TestingStopsAtTheFirstFailureUnlessToldToGoOn) {
  const Runner runner = runner_of(crashing);
  const Judgement judgement = run_cases(runner, false);
  EXPECT_EQ(&judgement.deciding(), &judgement.trials.back());
  EXPECT_GT(run_cases(runner, true).trials.size(), 200U);
}

TEST_F(Stages, ShrinkingKeepsTheCrash) {
  const Runner runner = runner_of(crashing);
  const Judgement judgement = run_cases(runner, false);
  const Failure failure = shrink(runner, judgement, sample_for(judgement, options_), Seconds(1000));
  EXPECT_EQ(failure.trial.outcome.crash.line, 6);
  EXPECT_EQ(numbers_in(failure.trial.on->input).size(), 5U);
  EXPECT_EQ(sum_of(numbers_in(failure.trial.on->input)), 12);
}

TEST_F(Stages, ShrinkingGivesUpSoonerOnARecursionThatNeedsALongInput) {
  constexpr int kLength = 950;
  std::string input = formatted("{}\n", kLength);
  for (int at = 1; at <= kLength; ++at) input += formatted("{}{}", at, at < kLength ? ' ' : '\n');
  executor_.programs["generator.c"] = [&](const judge::Run& /*run*/) {
    return Outcome{.output = input};
  };
  executor_.programs["validator.c"] = [](const judge::Run& /*run*/) { return Outcome{}; };
  const auto tries_for = [&](const std::string& cause) {
    executor_.programs[source_.name] = [&](const judge::Run& run) {
      return run.input == input ? Outcome{.status = 1, .crash = {cause, 3}}
                                : printing(sum_of(numbers_in(run.input)));
    };
    ProblemTask task(toy_problem(), executor_, options_);
    const Runner runner{
        task, executor_, progress_, source_, executor_.build(source_), {Seconds(1), 64}};
    const Judgement judgement = run_cases(runner, false);
    const Failure failure =
        shrink(runner, judgement, sample_for(judgement, options_), Seconds(1000));
    EXPECT_EQ(failure.trial.on->input, input);
    return failure.tried.size();
  };
  EXPECT_LT(3 * tries_for("RecursionError: maximum recursion depth exceeded"),
            tries_for("IndexError: no"));
}

TEST_F(Stages, ShrinkingThatIsCutShortKeepsTheFailureAndSaysSo) {
  const Runner runner = runner_of(crashing);
  const Judgement judgement = run_cases(runner, false);
  const Failure failure = shrink(runner, judgement, sample_for(judgement, options_), Seconds(0));
  EXPECT_EQ(failure.trial.on, judgement.deciding().on);
  EXPECT_THAT(report::in_words(failure.setbacks.cut_short("--flag").at(0), Language::english).text,
              testing::AllOf(HasSubstr("shrinking"), HasSubstr("--flag")));
}

TEST(Setbacks, OfManyStagesNameTheFirst) {
  Setbacks setbacks;
  for (const char* stage : {"one", "two", "three", "four"})
    setbacks.stages_cut.push_back(verbatim(stage));
  EXPECT_THAT(report::in_words(setbacks.cut_short("--flag").at(0), Language::english).text,
              HasSubstr("during one and 3 later steps,"));
}

TEST_F(Stages, ASlowExecutorGivesMoreTimeButNotForLightWorkInAFastLanguage) {
  struct Browser : ToyExecutor {
    [[nodiscard]] int slowness() const override { return 4; }
    [[nodiscard]] bool is_near_speed(const Program& program) const override {
      return program.language == SourceLanguage::javascript;
    }
  } browser;
  const auto seconds_for = [&](const Case& on, SourceLanguage in = SourceLanguage::javascript) {
    const Runner runner{task_, browser, progress_, source_, {.language = in}, {Seconds(1), 64}};
    return runner.time_for(on).count();
  };
  const Case example{.input = "1", .has_stored_answer = true, .is_small = true};
  EXPECT_EQ(seconds_for(example), 1);
  EXPECT_EQ(seconds_for(example, SourceLanguage::python), 4);

  const Case light{.input = "1", .is_small = true, .answered_in = SourceLanguage::python};
  const auto seconds_once = [&](auto change) {
    Case on = light;
    change(on);
    return seconds_for(on);
  };
  EXPECT_EQ(seconds_for(light), 1);
  EXPECT_EQ(seconds_once([](Case& on) { on.is_small = false; }), 4);
  EXPECT_EQ(seconds_once([](Case& on) { on.is_at_limits = true; }), 4);
  EXPECT_EQ(seconds_once([](Case& on) { on.answer_time = Seconds(0.05); }), 4);
  EXPECT_EQ(seconds_once([](Case& on) { on.answered_in.reset(); }), 4);
}

TEST_F(Stages, ASampleEndsByItsBudget) {
  const Runner runner = runner_of(answering(sum_of));
  const int cost = runner.cost_of({});
  EXPECT_EQ(sample_runs(runner, {}, {}, 30, 16 * cost).size(), 16U);
}

TEST_F(Stages, ASampleIsTheSameOnABusyMachine) {
  const auto runs_of_seven = [&](Seconds past_four) {
    const Runner runner = runner_of([=](const judge::Run& run) {
      const Numbers numbers = numbers_in(run.input);
      Outcome outcome = printing(numbers.size() >= 2 ? 0 : sum_of(numbers));
      outcome.cpu_time = numbers.size() > 4 ? past_four : Seconds(0);
      return outcome;
    });
    const Judgement judgement = run_cases(runner, false);
    const Trials trials = sample_runs(runner, judgement, judgement.trials, 1000, 100'000);
    return those(trials, [](auto& one) { return numbers_in(one.on->input).size() == 7; }).size();
  };
  EXPECT_GT(runs_of_seven(Seconds(0)), 3U);
  EXPECT_EQ(runs_of_seven(Seconds(0.5)), runs_of_seven(Seconds(0)));
}

Explanation says_unsteady(const Evidence& /*evidence*/) { return {{{Fact::unsteady}}}; }
Explanation runs_once(const Evidence& evidence) {
  return {.trials = {evidence.runner.run(evidence.failure.trial.on)}};
}

TEST_F(Stages, AnExplainerThatFailsIsLeftOutWithAWarning) {
  const auto fails = [](const Evidence& /*evidence*/) -> Explanation {
    throw error({"no disk", "디스크 없음"});
  };
  const auto errs = [](const Evidence& /*evidence*/) -> Explanation {
    throw std::out_of_range("bug");
  };
  const auto [explanation, setbacks] =
      explained({{fails, {"first", ""}}, {errs, {"second", ""}}, {says_unsteady, {}}});
  EXPECT_THAT(heard_, ElementsAre(Fact::unsteady));
  EXPECT_THAT(setbacks.warnings,
              ElementsAre(testing::Field(&Text::english, "first was left undone: no disk"),
                          testing::Field(&Text::english, "second was left undone: bug")));
}

TEST_F(Stages, AnExplainersClockCostsOnlyThatOne) {
  const auto [explanation, setbacks] = explained(
      {{runs_once, {"hasty", ""}, Explainer::When::always, 0}, {runs_once, {"patient", ""}}});
  EXPECT_EQ(explanation.trials.size(), 1U);
  EXPECT_THAT(setbacks.stages_cut, ElementsAre(testing::Field(&Text::english, "hasty")));
  EXPECT_THAT(heard_, ElementsAre(Fact::cut_short));
}

TEST_F(Stages, WithNoStudyItsExplainersAreNotAsked) {
  options_.study = {};
  explained({{says_unsteady, {}, Explainer::When::in_study}});
  EXPECT_THAT(heard_, IsEmpty());
}

TEST(Events, ComeInOrderAndAddUpToTheReport) {
  std::vector<std::string> events;
  FakeExecutor executor([](const judge::Run& /*run*/) { return printing(77); });
  const Report report = judged(
      "candy", executor,
      {.on_verdict =
           [&](const Report& early) { events.push_back(early.counterexample.value().actual); },
       .on_finding = [&](const Finding& finding) { events.push_back(finding.id); }});
  std::vector<std::string> expected = ids_of(report.findings);
  expected.insert(expected.begin(), "77");
  EXPECT_GT(expected.size(), 1U);
  EXPECT_EQ(events, expected);
}

}  // namespace
}  // namespace gridmax::judge
