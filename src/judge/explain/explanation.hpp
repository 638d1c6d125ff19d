#pragma once

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/infinity.hpp"
#include "judge/explain/layout.hpp"
#include "judge/explain/mutation/outline.hpp"
#include "judge/verdict/shrink.hpp"

// What every explainer is given, and what it gives back.
namespace gridmax::judge {

/// Of an input that others are made from, by small changes.
inline constexpr std::size_t kMostBytesToVary = 1500;

inline constexpr std::string_view kExtraOutput = "extra-output";

struct NamedMistake {
  std::string id;
  Text text;
};

struct MeasuredRule {
  std::string_view id;
  Phrase text;  ///< What a solution that keeps it does.
  CheckResult result = CheckResult::unknown;
  std::optional<Observation> seen{};  ///< If it is broken, with an example.
  std::optional<Trial> example{};
};

struct Condition {
  using Count = FailureCondition::Count;

  std::string_view id;
  Observation claim;
  Count when;
  Count otherwise;
  std::string failing;
  std::string passing;
};

struct NearestPass {
  SharedCase on;
  Observation change;
};

/// Why a solution fails, as data. report/ puts it in words.
struct Explanation {
  Observations findings{};
  Observations suspects{};  ///< The evidence against each line.
  std::vector<NamedMistake> mistakes{};
  std::vector<MeasuredRule> checks{};
  std::optional<Fix> fix{};
  std::vector<Condition> conditions{};
  std::optional<NearestPass> neighbour{};
  std::vector<KeyStep> key_steps{};
  std::optional<Trace> trace{};
  Trials trials{};                          ///< Further independent runs, for later explainers.
  Trials near_failures{};                   ///< Further failures, which were made from others.
  std::vector<SharedCase> telling_cases{};  ///< Further cases, which a fix must pass.

  [[nodiscard]] bool has_trap() const {
    return any(findings, [](auto& one) { return is_trap(one.fact); });
  }
  [[nodiscard]] bool has_stuck_loop() const {
    return any(suspects, [](auto& one) { return is_of_a_stuck_loop(one.fact); });
  }
  [[nodiscard]] bool is_of_a_whole_program() const {
    return !has(findings, Fact::unfinished) && !has(findings, Fact::no_main) &&
           !has(findings, Fact::lone_solution_function) && !has(findings, Fact::counts_tests) &&
           !has(findings, Fact::no_function);
  }
  /// Whether a puzzle's own checks have told what is wrong.
  [[nodiscard]] bool names_a_mistake() const {
    return !mistakes.empty() ||
           any(checks, [](auto& one) { return one.result == CheckResult::broken; });
  }
};

/// It is made from the findings so far.
using LazyOutline = Lazy<Outline, const Runner&, const Observations&>;

struct Evidence {
  const Runner& runner;  ///< Its clock is the explainer's backstop: see OutOfTime.
  const Options& options;
  const Judgement& judgement;
  const Failure& failure;  ///< Of an accepted solution, the slowest run.
  const Explanation& so_far;
  const RunSample& sample;
  const LazyOutline& lazy_outline;

  [[nodiscard]] Verdict verdict() const { return failure.trial.verdict; }
  [[nodiscard]] const Outline& outline() const { return lazy_outline(runner, so_far.findings); }

  /// Whether the source can be parsed, and what is made of it can be run without harm.
  [[nodiscard]] bool can_instrument() const {
    return Harness::suits(runner.program) && options.parser != nullptr &&
           options.tracing != Tracing::none && !outline().is_too_large &&
           (outline().hazard.empty() || runner.executor.confines());
  }

  /// Whether a wrong answer is still unexplained, and the weakest evidence is worth seeking.
  [[nodiscard]] bool has_nothing_to_blame() const {
    return verdict() == Verdict::wrong_answer && so_far.suspects.empty() &&
           so_far.mistakes.empty() && !so_far.has_trap() && !has(so_far.findings, Fact::unsteady) &&
           can_instrument();
  }

  /// With calls to a tracer. It needs `can_instrument`.
  [[nodiscard]] Instrumented instrumented(bool shows_values) const {
    return options.parser->instrumented(runner.source.text, runner.program.language.value(),
                                        shows_values);
  }
  [[nodiscard]] bool prints_more() const {
    return count_words(failure.trial.outcome.output) > count_words(failure.trial.on->answer);
  }
  /// The brackets or commas of a list, where its items are wanted.
  [[nodiscard]] bool prints_list_signs() const {
    const auto has_some = [](std::string_view text) {
      return text.find_first_of("[({,") != std::string_view::npos;
    };
    return !runner.source.driver && has_some(failure.trial.outcome.output) &&
           !has_some(failure.trial.on->answer);
  }
  /// Short of the whole trace, that is for a solution of which nothing surer is known.
  [[nodiscard]] bool wants_trace() const {
    const bool has_crashed = verdict() == Verdict::runtime_error;
    if (!has_crashed && verdict() != Verdict::wrong_answer) return false;
    constexpr std::size_t kMostBytes = 100'000;  // on more, a traced script runs out of time
    if (options.tracing != Tracing::whole && is_script(runner.program.language) &&
        failure.trial.on->input.size() > kMostBytes)
      return false;
    // The trace gives suspects for a crash, and for a stray print.
    const bool is_of_output =
        any(so_far.mistakes, [](auto& one) { return one.id == kExtraOutput; });
    return options.tracing == Tracing::whole ||
           (so_far.is_of_a_whole_program() && !so_far.fix &&
            (!so_far.names_a_mistake() || is_of_output) &&
            (options.tracing == Tracing::key_steps || has_crashed || prints_more() ||
             prints_list_signs() || is_only_laid_out_wrongly(failure.trial) ||
             prints_infinity_for_none(failure.trial)));
  }

  /// Runs on cases that were not made from one another.
  [[nodiscard]] Trials independent_trials() const {
    Trials trials;
    add_distinct(trials, failure.trial.is_faulty() ? sample(runner) : judgement.trials);
    add_distinct(trials, so_far.trials);
    return trials;
  }
  /// Those, and the runs of shrinking.
  [[nodiscard]] Trials all_trials() const {
    Trials trials = independent_trials();
    add_distinct(trials, failure.tried);
    return trials;
  }
};

}  // namespace gridmax::judge
