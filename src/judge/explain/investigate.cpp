#include "judge/explain/investigate.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "judge/explain/growth.hpp"
#include "judge/explain/mutation/profile.hpp"
#include "judge/explain/repair/repair.hpp"
#include "judge/puzzle/check_rules.hpp"

namespace gridmax::judge {
namespace {

// What a run has already pointed at.
void suspect_crashes(Result& result) {
  for (const auto& [fact, values, line] : result.observations) {
    if (fact == Fact::sanitizer_report)
      result.suspects.push_back({Fact::sanitizer_stops_here, values, line});
    if (fact == Fact::missing_return) result.suspects.push_back({fact, values, line});
  }
  const Crash& crash = result.failure->trial.outcome.crash;
  if (crash.line > 0) result.suspects.push_back({Fact::crashes_here, {}, crash.line});
}

// A problem's own small case seldom takes long, unless it takes for ever.
bool may_be_endless(const Case& on) {
  constexpr std::size_t kMostBytes = 600;
  return on.board ? is_tiny(on) : !on.is_ours() && on.input.size() <= kMostBytes;
}

void suspect_slow_lines(const Runner& runner, const Source& source, const Outline& outline,
                        const Trial& slow, Seconds time, Result& result) {
  constexpr double kLeastShare = 0.12;
  runner.announce(activity::kTiming);
  std::multimap<double, int, std::greater<>> lines;
  for (const auto& [line, share] :
       profile(runner, source, outline, *slow.on, std::min(time, 0.7 * slow.outcome.cpu_time))) {
    if (share >= kLeastShare) lines.emplace(share, line);
  }
  for (const auto& [share, line] : lines) {
    result.suspects.push_back(
        {Fact::time_goes_here, {std::int64_t{std::lround(100 * share)}}, line});
  }
}

}  // namespace

void investigate(Runner& runner, const Source& source, const Trials& independent, Result& result) {
  const Options& options = runner.options();
  if (options.study <= Seconds::zero()) return;
  const bool is_accepted = result.verdict == Verdict::accepted;
  result.checks =
      checklist_of(runner.task(), is_accepted ? CheckResult::kept : CheckResult::unknown);
  const auto is_not_whole = [](const Observation& one) {
    return one.fact == Fact::unfinished || one.fact == Fact::lone_solution_function ||
           one.fact == Fact::counts_tests;
  };
  if (is_accepted ||
      std::any_of(result.observations.begin(), result.observations.end(), is_not_whole))
    return;

  const Deadline deadline(options.study);
  runner.end_by(deadline);
  const Trial& failure = result.failure->trial;
  const auto language = runner.program().language;
  const Outline outline = options.parser != nullptr && language
                              ? options.parser->outline(source.text, *language)
                              : Outline{};
  suspect_crashes(result);
  const bool is_late = result.verdict == Verdict::time_limit;
  const bool is_slow = is_late && (failure.finished() || !may_be_endless(*failure.on));
  const double share_for_rules = outline.mutants.empty() ? 0.7 : 0.35;
  Clues clues{failure, independent, {}, result.suspects.empty() ? 0 : result.suspects.front().line};
  if (!is_late || is_slow)
    clues.extra =
        check_rules(runner, source, Deadline(share_for_rules * deadline.left()), result.checks);
  // A long limit is waited for only with the time that the search leaves.
  const bool is_limit_short = runner.limits().time <= options.study / 8;
  check_speed(runner, is_limit_short ? deadline.left() : std::min(Seconds(0.6), deadline.left()),
              result.checks);

  if (is_late && deadline.left() > Seconds(2))
    suspect_slow_lines(runner, source, outline, failure, Seconds(1.5), result);
  if (is_slow) {
    for (Observation& fact : measure_growth(
             runner, failure, Deadline(std::min(deadline.left(), 0.5 * options.study)))) {
      result.observations.push_back(std::move(fact));
    }
    return;
  }
  search_for_fix(runner, source, outline, clues, deadline, result);
  check_speed(runner, deadline.left(), result.checks);
}

void settle_suspects(const Source& source, Result& result) {
  constexpr std::size_t kMostSuspects = 5;
  const auto rank = [](const Observation& suspect) {
    if (suspect.fact == Fact::fixed_here || suspect.fact == Fact::partly_fixed_here) return 0;
    return suspect.fact == Fact::mends_every_failure ? 1
           : suspect.fact == Fact::mends_failures    ? 3
                                                     : 2;
  };
  std::stable_sort(result.suspects.begin(), result.suspects.end(),
                   [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
  const auto lines = split(source.text, '\n');
  std::erase_if(result.suspects, [&](const Observation& suspect) {
    if (result.source_lines.size() == kMostSuspects || suspect.line > std::ssize(lines))
      return true;
    return !result.source_lines.emplace(suspect.line, trimmed(lines[suspect.line - 1])).second;
  });
}

}  // namespace gridmax::judge
