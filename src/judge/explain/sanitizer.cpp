#include "judge/explain/explainers.hpp"
#include "judge/verdict/sanitized.hpp"

namespace gridmax::judge {

Explanation sanitizer(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  const bool spins = failure.hung() && failure.outcome.cpu_time > failure.outcome.idle_time;
  const bool errs =
      failure.verdict == Verdict::wrong_answer || failure.verdict == Verdict::runtime_error;
  if (!(spins || errs) || !evidence.so_far.mistakes.empty()) return {};
  const Crash crash = Sanitized(evidence.runner).crash_on(*failure.on);
  if (crash.cause.empty() || crash.line == 0) return {};
  const CrashKind kind = kind_of(crash);
  if (kind == CrashKind::missing_return) return {{{Fact::missing_return, {}, crash.line}}};
  return {{{Fact::sanitizer_report, {crash.cause, kind}, crash.line}}};
}

}  // namespace gridmax::judge
