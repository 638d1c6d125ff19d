#include "judge/puzzle/check_rules.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/explain/extra_output.hpp"
#include "judge/explain/mutation/harness.hpp"

namespace gridmax::judge {
namespace {

constexpr cases::Rule kOutput{"output",
                              {"It prints the answer and nothing else.", "답만 출력합니다."}};
constexpr cases::Rule kSpeed{
    "speed", {"It is in time on the largest boards.", "가장 큰 판에서도 시간 안에 끝납니다."}};

MeasuredRule& rule_named(std::string_view id, std::vector<MeasuredRule>& checks) {
  return *std::find_if(checks.begin(), checks.end(),
                       [&](const MeasuredRule& one) { return one.rule.id == id; });
}

class SolutionProber final : public cases::Prober {
 public:
  SolutionProber(Runner& runner, const Source& source, const Deadline& deadline)
      : runner_(runner), source_(source), deadline_(deadline), reader_(runner.trials()) {
    const auto language = runner.program().language;
    if (Harness::suits(runner) && language > SourceLanguage::cpp) start_harness();
  }

  cases::Probes run(std::vector<cases::Table> tables) override {
    runner_.announce(activity::kChecking);
    std::vector<SharedCase> cases;
    cases.reserve(tables.size());
    for (const cases::Table& table : tables) cases.push_back(case_of(table));
    const std::vector<Reply> replies = replies_to(cases);
    cases::Probes probes;
    for (std::size_t at = 0; at < cases.size(); ++at) {
      const Reply::Ending ending = replies[at].ending;
      probes.push_back(
          {std::move(tables[at]), cases[at]->board->best.score,
           ending == Reply::Ending::finished ? reader_.read(replies[at].output) : std::nullopt,
           ending == Reply::Ending::crashed});
    }
    boards_.insert(boards_.end(), cases.begin(), cases.end());
    return probes;
  }

  /// The run that shows a breach, if a real one does as the probe did.
  [[nodiscard]] std::optional<Trial> confirmed(const cases::Probe& probe) const {
    Trial trial = runner_.try_once(case_of(probe.table), runner_.limits().time);
    const bool is_same =
        probe.crashed ? trial.verdict == Verdict::runtime_error
                      : trial.finished() && reader_.read(trial.outcome.output) == probe.given;
    return is_same ? std::optional(std::move(trial)) : std::nullopt;
  }

  [[nodiscard]] const std::vector<SharedCase>& boards() const { return boards_; }

 private:
  [[nodiscard]] SharedCase case_of(const cases::Table& table) const {
    return runner_.task().make_case(to_text(table, runner_.task().contest()->limits),
                                    worded({"a rule check", "규칙 검사"}));
  }

  // It is used only if it gives what real runs gave.
  void start_harness() {
    harness_.emplace(runner_, source_);
    Trials known = runner_.trials();
    known.resize(std::min<std::size_t>(known.size(), 3));
    std::vector<SharedCase> cases;
    for (const Trial* trial : known) cases.push_back(trial->on);
    const std::vector<Reply> replies =
        harness_->is_built() ? replies_to(cases) : std::vector<Reply>(known.size());
    for (std::size_t at = 0; at < known.size(); ++at) {
      const bool finished = replies[at].ending == Reply::Ending::finished;
      if (finished != known[at]->finished() ||
          (finished && replies[at].output != known[at]->outcome.output))
        harness_.reset();
    }
  }

  std::vector<Reply> replies_to(const std::vector<SharedCase>& cases) {
    const Seconds patience = std::min(runner_.limits().time, Seconds(1.5));
    if (harness_) {
      std::vector<Job> jobs;
      jobs.reserve(cases.size());
      for (const auto& one : cases)
        jobs.push_back({harness_->interprets() ? source_.text.c_str() : "", one.get(), {patience}});
      return harness_->run(jobs, deadline_);
    }
    std::vector<Reply> replies(cases.size());
    runner_.for_each(cases.size(), [&](std::size_t at) {
      if (deadline_.has_passed()) return;
      Trial trial = runner_.try_once(cases[at], std::min(patience, deadline_.left()));
      if (trial.finished())
        replies[at] = {Reply::Ending::finished, {}, std::move(trial.outcome.output)};
      if (trial.verdict == Verdict::runtime_error) replies[at].ending = Reply::Ending::crashed;
    });
    return replies;
  }

  Runner& runner_;
  const Source& source_;
  const Deadline& deadline_;
  AnswerReader reader_;
  std::optional<Harness> harness_;
  std::vector<SharedCase> boards_;
};

void check_output(const Trials& trials, MeasuredRule& check) {
  const Trial* worst = nullptr;
  bool has_answered = false;
  for (const Trial* trial : trials) {
    if (!trial->finished() && trial->verdict != Verdict::output_limit) continue;
    has_answered = has_answered || trial->answer;
    if (!trial->answer && (worst == nullptr || trial->on->input.size() < worst->on->input.size()))
      worst = trial;
  }
  if (worst == nullptr) {
    if (has_answered) check.result = CheckResult::kept;
    return;
  }
  const std::size_t count = words(worst->outcome.output).size();
  check = {
      kOutput, CheckResult::broken,
      Observation{count == 0 ? Fact::output_is_empty : Fact::output_is_more,
                  {excerpt(replaced(std::string(trimmed(worst->outcome.output)), "\n", " / "))}},
      *worst};
}

}  // namespace

std::vector<MeasuredRule> checklist_of(const Task& task, CheckResult result) {
  if (task.contest() == nullptr) return {};
  std::vector<MeasuredRule> checks{{kOutput, result}, {kSpeed, result}};
  for (const cases::Rule& rule : task.contest()->rules) checks.push_back({rule, result});
  return checks;
}

std::vector<SharedCase> check_rules(Runner& runner, const Source& source, const Deadline& deadline,
                                    std::vector<MeasuredRule>& checks) {
  const cases::Contest* contest = runner.task().contest();
  if (contest == nullptr) return {};
  const Trials trials = runner.trials();
  check_output(trials, rule_named(kOutput.id, checks));
  const auto has_printed = [](const Trial* trial) {
    return trial->finished() && !trial->outcome.output.empty();
  };
  if (contest->check_rules == nullptr || std::none_of(trials.begin(), trials.end(), has_printed))
    return {};

  SolutionProber prober(runner, source, deadline);
  cases::Checklist checklist;
  contest->check_rules(prober, checklist);
  for (const cases::Rule& rule : contest->rules) {
    MeasuredRule& check = rule_named(rule.id, checks);
    if (checklist.is_kept(rule.id)) check.result = CheckResult::kept;
    const cases::Checklist::Breach* breach = checklist.breach(rule.id);
    if (auto example = breach == nullptr ? std::nullopt : prober.confirmed(breach->example)) {
      check = {rule, CheckResult::broken, Observation{Fact::rule_broken, {breach->seen}},
               std::move(example)};
    }
  }
  return prober.boards();
}

// A slow run counts only beside a small one that ended, or else it may be a hang.
void check_speed(Runner& runner, Seconds patience, std::vector<MeasuredRule>& checks) {
  constexpr std::size_t kBoards = 2;
  if (checks.empty() || rule_named(kSpeed.id, checks).result != CheckResult::unknown) return;
  MeasuredRule& check = rule_named(kSpeed.id, checks);
  const Seconds limit = runner.limits().time * runner.executor().slowness();
  const Trials trials = runner.trials();
  std::vector<Trial> runs;
  for (const Trial* trial : trials) {
    if (trial->verdict == Verdict::time_limit && trial->outcome.cpu_time >= limit)
      runs.push_back(*trial);
  }
  if (std::none_of(trials.begin(), trials.end(), std::mem_fn(&Trial::finished))) return;
  if (runs.empty()) {
    const auto& plan = runner.task().plan();
    const Size largest = plan.back().size;
    if (patience <= Seconds::zero() || largest.rows < runner.task().contest()->limits.max_side)
      return;
    runs.resize(std::min(kBoards, plan.size()));
    runner.for_each(runs.size(), [&](std::size_t at) {
      runner.announce(activity::kChecking);
      runs[at] =
          runner.try_once(plan[plan.size() - 1 - at].make(), std::min(patience, 1.3 * limit));
    });
    // Side by side, each may take longer than it would alone.
    const auto is_near = [&](const Trial& one) {
      return one.outcome.cpu_time > limit && one.outcome.cpu_time < 1.25 * limit;
    };
    if (std::any_of(runs.begin(), runs.end(), is_near)) return;
  }
  if (std::any_of(runs.begin(), runs.end(), [](const Trial& one) { return is_tiny(*one.on); }))
    return;
  for (const Trial& run : runs) {
    if (run.outcome.cpu_time < limit) continue;
    check = {kSpeed, CheckResult::broken,
             Observation{run.finished() ? Fact::took_too_long : Fact::was_stopped,
                         {size_of(*run.on), run.outcome.cpu_time, runner.limits().time}},
             run};
    return;
  }
  if (std::all_of(runs.begin(), runs.end(), std::mem_fn(&Trial::finished)))
    check.result = CheckResult::kept;
}

}  // namespace gridmax::judge
