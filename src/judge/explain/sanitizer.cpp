#include "judge/explain/sanitizer.hpp"

#include "judge/run/toolchain.hpp"

namespace gridmax::judge {

Observations run_sanitized(Runner& runner, Source source, const Case& on) {
  const Program& judged = runner.program();
  if (!judged.language || toolchain_of(*judged.language).sanitizer_flags.empty()) return {};
  runner.announce(activity::kSanitizing);
  const Program checked =
      runner.executor().build(runner.rebuilt(std::move(source), BuildMode::sanitized));
  if (!checked.built) return {};

  const Seconds patience = std::max(runner.limits().time, Seconds(1));
  const Crash crash = runner.executor().run(checked, {on.input, runner.bounds(on, patience)}).crash;
  if (crash.cause.empty() || crash.line == 0) return {};
  const CrashKind kind = kind_of(crash);
  if (kind == CrashKind::missing_return) {
    return {{Fact::missing_return, {}, crash.line}};
  }
  return {{Fact::sanitizer_report, {crash.cause, kind}, crash.line}};
}

}  // namespace gridmax::judge
