#include "judge/verdict/rehearsal.hpp"

#include "base/select.hpp"

namespace gridmax::judge {
namespace {

bool is_brief(const SharedCase& on) {
  constexpr std::size_t kMostBytes = 4000;
  return on && on->input.size() + on->answer.size() <= kMostBytes && on->effort <= 4;
}

bool is_placed_exception(const Trial& trial) {
  return trial.verdict == Verdict::runtime_error && trial.outcome.crash.line > 0 &&
         trial.crash_title().ends_with("Exception");
}

bool is_repeated(const Trial& real, const Trial& again) {
  if (!again.on || again.finished() != real.finished()) return false;
  if (real.finished()) return again.outcome.output == real.outcome.output;
  return !is_placed_exception(again) || (again.crash_title() == real.crash_title() &&
                                         again.outcome.crash.line == real.outcome.crash.line);
}

bool has_printed(const Trial& trial) {
  return trial.on && trial.finished() && !trial.outcome.output.empty();
}

}  // namespace

bool Rehearsal::tells_all_of(const Trial& trial, const Program& program) {
  return trial.finished() ||
         (program.language == SourceLanguage::java && is_placed_exception(trial));
}

Rehearsal::Rehearsal(const Runner& runner, const Trials& known, bool with_crashes)
    : runner_(runner), with_crashes_(with_crashes) {
  constexpr std::size_t kMostChecks = 6;
  if (!Harness::saves_starts(runner.program)) return;
  if (!runner.source.is_harmless && !runner.executor.confines()) return;
  Trials real = those(known, [&](const Trial& one) {
    return is_brief(one.on) && (tells_all_of(one, runner.program) ||
                                (with_crashes && one.verdict == Verdict::runtime_error));
  });
  if (real.empty()) return;
  real.erase(real.begin(), real.end() - std::min(real.size(), kMostChecks));
  has_repeated_output_ = any(real, has_printed);
  if (!harness_.emplace(runner.harness_for(runner.source)).is_built() ||
      !std::equal(real.begin(), real.end(), run(cases_of(real)).begin(), is_repeated))
    harness_.reset();
}

Trials Rehearsal::run(std::span<const SharedCase> cases) {
  constexpr Cost kBudget{Seconds(0.05)};
  Trials trials(cases.size());
  if (!harness_) return trials;
  const std::string text = harness_->interprets() ? runner_.source.whole_text() : "";
  std::vector<Job> jobs;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    if (!is_brief(cases[at])) continue;
    jobs.push_back(cases[at]->job(text, kBudget));
    places.push_back(at);
  }
  std::vector<Reply> replies = harness_->run_while_quick(jobs);
  runner_.for_each(replies.size(), [&](std::size_t at) {
    auto& [ending, cost, output, crash] = replies[at];
    const SharedCase& on = cases[places[at]];
    if (ending == Reply::Ending::crashed) {
      const Trial crashed = runner_.judged(on, {.status = 1, .output = output, .crash = crash});
      if (with_crashes_ || is_placed_exception(crashed)) trials[places[at]] = crashed;
    }
    if (ending != Reply::Ending::finished) return;
    Trial trial = runner_.judged(on, {.output = std::move(output), .cpu_time = cost.time});
    if (trial.finished()) trials[places[at]] = std::move(trial);
  });
  if (repeats_an_output(trials)) return trials;
  harness_.reset();
  return Trials(cases.size());
}

// Crashes alone do not show that the harness hears what the solution prints.
bool Rehearsal::repeats_an_output(const Trials& rehearsed) {
  const auto first = std::find_if(rehearsed.begin(), rehearsed.end(), [](const Trial& one) {
    return one.on && one.finished() && (has_printed(one) || !one.is_right());
  });
  if (has_repeated_output_ || first == rehearsed.end()) return true;
  const bool repeats = is_repeated(runner_.run(first->on), *first);
  has_repeated_output_ = repeats && has_printed(*first);
  return repeats;
}

}  // namespace gridmax::judge
