#include "judge/pipeline.hpp"

#include <algorithm>

#include "base/refuse.hpp"
#include "judge/explain/extra_output.hpp"
#include "judge/explain/investigate.hpp"
#include "judge/explain/patterns.hpp"
#include "judge/explain/sanitizer.hpp"
#include "judge/explain/source_faults.hpp"
#include "judge/explain/timing.hpp"
#include "judge/puzzle/mistakes.hpp"
#include "judge/verdict/run_cases.hpp"
#include "judge/verdict/shrink.hpp"

namespace gridmax::judge {
namespace {

class Examination {
 public:
  Examination(Runner& runner, const Source& source, Result& result)
      : runner_(runner), source_(source), result_(result) {}

  void run(const VerdictListener& on_verdict) {
    const Trials trials = run_plan(runner_, runner_.task().plan(), runner_.options().keep_going);
    if (trials.empty()) {
      throw error(
          {"none of the problem's cases can be used", "문제에 쓸 수 있는 케이스가 없습니다"});
    }
    add_up(trials);
    const Trial& deciding = deciding_trial(trials);
    result_.verdict = deciding.verdict;
    if (deciding.verdict == Verdict::wrong_answer && !deciding.on->has_stored_answer)
      doubt_references();
    if (deciding.verdict != Verdict::accepted) result_.failure = {deciding, deciding.on};
    independent_ = trials;
    try {
      Diagnoser diagnoser(runner_);
      if (deciding.is_faulty()) find_smallest_failure(deciding, diagnoser);
      if (on_verdict) on_verdict(result_);
      deciding.is_faulty() ? explain_fault(deciding, diagnoser) : explain_time(deciding, trials);
      note_unfair_case();
      if (deciding.verdict != Verdict::accepted) add(observe_growth(deciding, trials));
      investigate(runner_, source_, independent_, result_);
    } catch (const Cancelled&) {
      result_.was_cancelled = true;
    }
    settle_suspects(source_, result_);
  }

 private:
  void add_up(const Trials& trials) {
    for (const Trial* trial : trials) {
      ++result_.cases;
      if (trial->verdict == Verdict::accepted) ++result_.passed;
      result_.worst_time = std::max(result_.worst_time, trial->outcome.cpu_time);
      result_.worst_megabytes = std::max(result_.worst_megabytes, trial->outcome.megabytes);
    }
  }

  void add(const Observations& more) {
    result_.observations.insert(result_.observations.end(), more.begin(), more.end());
  }

  // If it sides with a stored answer against a reference, the reference may be the wrong one.
  void doubt_references() const {
    for (const SharedCase& disputed : runner_.task().disputed_cases()) {
      if (!runner_.try_once(disputed).is_right()) continue;
      throw error({"the solution differs from a reference that may be wrong: on {0}, only the "
                   "solution gives the stored answer",
                   "풀이가 정답 코드와 다르지만 정답 코드가 틀렸을 수 있습니다. {0}에서는 풀이만 "
                   "저장된 답을 냅니다"},
                  printable(disputed->origin.english));
    }
  }

  void explain_time(const Trial& worst, const Trials& trials) {
    const bool may_be_a_fault =
        !worst.finished() && worst.outcome.cpu_time > worst.outcome.idle_time;
    if (!worst.finished() && counts_tests(worst)) return add({{Fact::counts_tests}});
    const Observations faults =
        may_be_a_fault ? run_sanitized(runner_, source_, *worst.on) : Observations{};
    add(faults);
    if (worst.verdict == Verdict::accepted && runner_.executor().slowness() > 1) return;
    add(observe_time(worst, trials, runner_.limits(), !faults.empty()));
    const bool is_late = worst.verdict == Verdict::time_limit && !is_tiny(*worst.on);
    if (is_late && runner_.program().language == SourceLanguage::python &&
        runner_.executor().slowness() == 1)
      add({{Fact::try_pypy}});
  }

  void find_smallest_failure(const Trial& first, Diagnoser& diagnoser) {
    // A board's models point to small failures. With none, a survey is the last resort.
    constexpr std::int64_t kTokensToSettleFor = 10;
    if (!first.on->board) {
      result_.failure->trial = shrink(runner_, first);
      if (size_of(*result_.failure->trial.on).tokens <= kTokensToSettleFor) return;
    }
    survey(diagnoser);
    const Trial& start =
        runner_.task().has_given_cases() ? first : smallest_like(first, independent_);
    if (!first.on->board && start.on->input.size() >= result_.failure->trial.on->input.size())
      return;
    result_.failure = {start, start.on};
    result_.failure->trial = shrink(runner_, start);
  }

  void survey(Diagnoser& diagnoser) {
    if (std::exchange(has_surveyed_, true)) return;
    diagnoser.gather_evidence();
    independent_ = runner_.trials();
    std::erase_if(independent_, [](const Trial* one) { return one->on->maker == Maker::shrinker; });
  }

  void explain_fault(const Trial& first, Diagnoser& diagnoser) {
    survey(diagnoser);
    const Trial& smallest = result_.failure->trial;
    const Trials all = runner_.trials();
    result_.has_extra_output = hides_right_answer(all);
    if (!result_.has_extra_output) result_.mistakes = diagnoser.conclude();
    add(inspect_failed_source(source_, smallest));
    if (counts_tests(smallest)) return add({{Fact::counts_tests}});
    if (first.verdict == Verdict::wrong_answer || first.verdict == Verdict::runtime_error) {
      check_steadiness(smallest);
      const bool is_named = result_.has_extra_output || !result_.mistakes.empty();
      if (!is_named) add(run_sanitized(runner_, source_, *smallest.on));
    }
    add(observe_mismatch(smallest));
    add(observe(runner_.task(), {all, independent_, first.verdict}));
  }

  // Given a count of one before the case, it answers in SWEA's way.
  bool counts_tests(const Trial& failure) {
    if (result_.passed > 0 || !contains(source_.text, "#")) return false;
    const std::string input = "1\n" + failure.on->input;
    const Outcome outcome =
        runner_.executor().run(runner_.program(), {input, runner_.bounds(*failure.on, Seconds(1))});
    return outcome.succeeded() && trimmed(outcome.output).starts_with("#1") &&
           !failure.on->answer.starts_with('#') && !contains(outcome.output, "#2");
  }

  void check_steadiness(const Trial& failure) {
    const Trial again = runner_.try_once(failure.on);
    if (again.verdict == failure.verdict && again.answer == failure.answer) return;
    result_.mistakes.clear();
    add({{Fact::unsteady}});
  }

  void note_unfair_case() {
    const cases::Contest* contest = runner_.task().contest();
    if (!result_.failure || contest == nullptr) return;
    if (const auto flaw = cases::first_flaw(result_.failure->trial.on->input, contest->limits)) {
      add({{Fact::outside_the_limits, {Text{flaw->cause, flaw->korean_cause}}}});
    }
  }

  Runner& runner_;
  const Source& source_;
  Result& result_;
  Trials independent_;  // the runs, but for those of shrinking
  bool has_surveyed_ = false;
};

}  // namespace

Result examine(Task& task, Executor& executor, const Source& source, const Options& options,
               const VerdictListener& on_verdict) {
  limits_for(task.allowance(), {}, options);  // a bad option should not wait for the build
  if (options.progress) options.progress({activity::kCompiling.in(options.language)});
  const Program program = executor.build(source);
  Runner runner(task, executor, program, options);
  Result result{.limits = runner.limits(),
                .compiler_messages = program.messages,
                .observations = inspect_build(source, program)};
  if (program.built) {
    Examination(runner, source, result).run(on_verdict);
  } else {
    result.verdict = Verdict::compile_error;
  }
  return result;
}

}  // namespace gridmax::judge
