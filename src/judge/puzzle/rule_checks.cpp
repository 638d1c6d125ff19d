#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/extra_output.hpp"
#include "judge/puzzle/explainers.hpp"
#include "judge/puzzle/puzzle_task.hpp"
#include "judge/run/harness.hpp"
#include "judge/run/timed_executor.hpp"

namespace gridmax::judge {
namespace {

class SolutionProber final : public cases::Prober {
 public:
  SolutionProber(const Evidence& evidence, const PuzzleTask& task, const Trials& trials)
      : runner_(evidence.runner), task_(task), failure_(evidence.failure.trial), reader_(trials) {
    if (Harness::saves_starts(runner_.program))
      start_harness({trials.begin(), trials.begin() + std::min<std::size_t>(trials.size(), 3)});
  }

  cases::Probes run(std::vector<cases::Table> tables) override {
    runner_.progress(activity::kChecking);
    std::vector<SharedCase> cases;
    cases.reserve(tables.size());
    for (const cases::Table& table : tables) cases.push_back(case_of(table));
    const std::vector<Reply> replies = replies_to(cases);
    cases::Probes probes;
    for (std::size_t at = 0; at < cases.size(); ++at) {
      const Reply::Ending ending = replies[at].ending;
      probes.push_back(
          {std::move(tables[at]), board_of(*cases[at]).best.score,
           ending == Reply::Ending::finished ? reader_.read(replies[at].output) : std::nullopt,
           ending == Reply::Ending::crashed});
    }
    append(boards_, cases);
    return probes;
  }

  [[nodiscard]] std::optional<Size> smallest_failure() const override {
    if (!failure_.is_faulty()) return std::nullopt;
    return Size{failure_.on->size.rows, failure_.on->size.cols};
  }

  /// The run that shows a breach, if a real one does as the probe did.
  [[nodiscard]] std::optional<Trial> confirmed(const cases::Probe& probe) const {
    Trial trial = runner_.run(case_of(probe.table), runner_.limits.time);
    const bool is_same =
        probe.crashed ? trial.verdict == Verdict::runtime_error
                      : trial.finished() && reader_.read(trial.outcome.output) == probe.given;
    return is_same ? std::optional(std::move(trial)) : std::nullopt;
  }

  [[nodiscard]] const std::vector<SharedCase>& boards() const { return boards_; }

 private:
  [[nodiscard]] SharedCase case_of(const cases::Table& table) const {
    return task_.solved(table, worded({"a rule check", "규칙 검사"}));
  }

  // It is used only if it gives what real runs gave.
  void start_harness(const Trials& known) {
    if (!harness_.emplace(runner_.harness_for(runner_.source)).is_built()) return harness_.reset();
    std::vector<SharedCase> cases;
    for (const Trial& trial : known) cases.push_back(trial.on);
    const std::vector<Reply> replies = replies_to(cases);
    for (std::size_t at = 0; at < known.size(); ++at) {
      const bool finished = replies[at].ending == Reply::Ending::finished;
      if (finished != known[at].finished() ||
          (finished && replies[at].output != known[at].outcome.output))
        harness_.reset();
    }
  }

  std::vector<Reply> replies_to(const std::vector<SharedCase>& cases) {
    const Seconds patience = std::min(runner_.limits.time, Seconds(1.5));
    if (harness_) {
      std::vector<Job> jobs;
      jobs.reserve(cases.size());
      for (const auto& one : cases)
        jobs.push_back(
            one->job(harness_->interprets() ? runner_.source.text.c_str() : "", {patience}));
      return harness_->run(jobs);
    }
    std::vector<Reply> replies(cases.size());
    runner_.for_each(cases.size(), [&](std::size_t at) {
      Trial trial = runner_.run(cases[at], patience);
      if (trial.finished())
        replies[at] = {Reply::Ending::finished, {}, std::move(trial.outcome.output)};
      if (trial.verdict == Verdict::runtime_error) replies[at].ending = Reply::Ending::crashed;
    });
    return replies;
  }

  const Runner& runner_;
  const PuzzleTask& task_;
  const Trial& failure_;
  AnswerReader reader_;
  std::optional<Harness> harness_;
  std::vector<SharedCase> boards_;
};

MeasuredRule output_rule(const Trials& trials) {
  const Trial* worst = nullptr;
  for (const Trial& trial : trials) {
    if (trial.answer || (!trial.finished() && trial.verdict != Verdict::output_limit)) continue;
    if (worst == nullptr || trial.on->input.size() < worst->on->input.size()) worst = &trial;
  }
  if (worst == nullptr) {
    return {kOutputRule.id, kOutputRule.text,
            any(trials, &Trial::finished) ? CheckResult::kept : CheckResult::unknown};
  }
  const std::string output(trimmed(worst->outcome.output));
  return {kOutputRule.id, kOutputRule.text, CheckResult::broken,
          Observation{output.empty() ? Fact::output_is_empty : Fact::output_is_more,
                      {excerpt(replaced(output, "\n", " / "))}},
          *worst};
}

bool keeps_every_rule(const Evidence& evidence, const PuzzleTask& task) {
  return evidence.failure.trial.passes() && task.has_whole_plan();
}

}  // namespace

Explanation checklist(const Evidence& evidence) {
  const PuzzleTask* task = PuzzleTask::of(evidence.runner.task);
  const bool is_accepted = evidence.failure.trial.passes();
  if (task == nullptr || (!is_accepted && evidence.options.study <= Seconds::zero())) return {};
  Explanation found;
  for (const auto& [id, text] : task->rules()) {
    const bool is_kept = keeps_every_rule(evidence, *task) || (is_accepted && id == kOutputRule.id);
    found.checks.push_back({id, text, is_kept ? CheckResult::kept : CheckResult::unknown});
  }
  return found;
}

Explanation rule_checks(const Evidence& evidence) {
  const PuzzleTask* task = PuzzleTask::of(evidence.runner.task);
  const Trial& failure = evidence.failure.trial;
  const bool is_stuck = failure.verdict == Verdict::time_limit && !is_merely_slow(failure);
  if (task == nullptr || is_stuck || keeps_every_rule(evidence, *task)) return {};
  const Trials trials = evidence.all_trials();
  Explanation found{.checks = {output_rule(trials)}};
  const auto has_printed = [](const Trial& trial) {
    return trial.finished() && !trial.outcome.output.empty();
  };
  if (task->contest().check_rules == nullptr || !any(trials, has_printed)) return found;

  // Each breach is confirmed at once, so that those found before a clock strikes still stand.
  cases::Checklist list;
  try {
    SolutionProber prober(evidence, *task, trials);
    list.on_breach = [&](std::string_view id, const Text& seen, const cases::Probe& probe) {
      if (auto example = prober.confirmed(probe))
        found.checks.push_back(
            {id, {}, CheckResult::broken, {{Fact::rule_broken, {seen}}}, example});
    };
    task->contest().check_rules(prober, list);
    found.telling_cases = prober.boards();
  } catch (const OutOfTime&) {
    return found;
  }
  for (const auto& [id, text] : task->contest().rules) {
    if (list.is_kept(id)) found.checks.push_back({id, text, CheckResult::kept});
  }
  return found;
}

}  // namespace gridmax::judge
