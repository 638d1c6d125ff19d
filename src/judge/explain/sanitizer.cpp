#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/verdict/sanitized.hpp"

namespace gridmax::judge {

namespace {

// Those of shrinking are the most like the failure. The checks make a long run far longer.
Trials latest_passes(const Evidence& evidence) {
  constexpr std::size_t kMostPasses = 24;
  constexpr std::size_t kMostQuickBytes = 2000;
  int long_runs_left = 2;
  Trials all = evidence.all_trials();
  std::reverse(all.begin(), all.end());
  Trials passes;
  for (const Trial& one : all) {
    if (one.passes() && passes.size() < kMostPasses &&
        (one.on->input.size() <= kMostQuickBytes || long_runs_left-- > 0))
      passes.push_back(one);
  }
  return passes;
}

// An overflow that passing runs have too may do no harm, so it is no trap.
// The cause reads: signed integer overflow: 2000000000 + 2000000000 cannot be represented in type
// 'int'
void add_overflow(const Evidence& evidence, const Sanitized& sanitized, const Crash& crash,
                  Explanation& found) {
  const std::string& cause = crash.cause;
  const std::size_t sum = cause.find(": ");
  const std::size_t sum_end = cause.find(" cannot be");
  const auto quoted = split(cause, '\'');
  if (sum == std::string::npos || sum_end == std::string::npos || quoted.size() < 2) return;
  const Trials passes = latest_passes(evidence);
  const auto overflows = [&](std::size_t at) {
    return sanitized.crash_on(*passes[at].on).line == crash.line;
  };
  if (evidence.runner.first_where(passes.size(), overflows) < passes.size()) {
    constexpr std::size_t kEnoughPasses = 10;
    if (passes.size() >= kEnoughPasses &&
        evidence.runner.first_where(kEnoughPasses, std::not_fn(overflows)) == kEnoughPasses)
      found.findings.push_back(
          {Fact::overflows_in_passes, {std::int64_t{kEnoughPasses}}, crash.line});
    return;
  }
  const Observation trap{Fact::integer_overflow,
                         {cause.substr(sum + 2, sum_end - sum - 2), std::string(quoted[1])},
                         crash.line};
  found.findings.insert(found.findings.begin(), trap);
  found.suspects.push_back(trap);
}

bool may_tell_of(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  const bool spins = failure.hung() && failure.outcome.cpu_time > failure.outcome.idle_time;
  // A size that is rubbish asks for more memory than there is, while little is in use.
  const bool asks_wildly = failure.verdict == Verdict::memory_limit &&
                           2 * failure.outcome.megabytes < evidence.runner.limits.megabytes;
  const bool errs = failure.verdict == Verdict::wrong_answer ||
                    failure.verdict == Verdict::runtime_error || asks_wildly;
  return (spins || errs) && evidence.so_far.mistakes.empty();
}

}  // namespace

// A puzzle's own rules often name the mistake first, and then there is no need of it.
void build_sanitized_ahead(const Evidence& evidence) {
  if (may_tell_of(evidence) && evidence.so_far.checks.empty())
    const Sanitized sanitized(evidence.runner);
}

Explanation sanitizer(const Evidence& evidence) {
  if (!may_tell_of(evidence)) return {};
  const Sanitized sanitized(evidence.runner);
  const Crash crash = sanitized.crash_on(*evidence.failure.trial.on);
  if (crash.cause.empty() || crash.line == 0) return {};
  const CrashKind kind = kind_of(crash);
  if (kind == CrashKind::missing_return) return {{{Fact::missing_return, {}, crash.line}}};
  Explanation found{{{Fact::sanitizer_report, {crash.cause, kind}, crash.line}}};
  if (kind == CrashKind::overflow && evidence.options.study > Seconds::zero())
    add_overflow(evidence, sanitized, crash, found);
  return found;
}

}  // namespace gridmax::judge
