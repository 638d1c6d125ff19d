#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"

namespace gridmax::judge {

// Python and Java print it, and still end with status 0.
Explanation thread_exception(const Evidence& evidence) {
  const auto crash_in = [&](const Trial& trial) {
    const std::string& errors = trial.outcome.errors;
    const std::size_t start = errors.find("Exception in thread ");
    if (!trial.finished() || (start == std::string::npos && !contains(errors, "threading.py")))
      return Crash{};
    const std::size_t name_end =
        errors.find("\" ", start);  // Java's exception follows the thread's name
    return read_crash(contains(errors, "\tat ") && name_end != std::string::npos
                          ? errors.substr(name_end + 2)
                          : errors,
                      evidence.runner.source.name);
  };
  const Crash crash =
      evidence.failure.trial.is_faulty() ? crash_in(evidence.failure.trial) : Crash{};
  if (crash.line == 0 || crash.cause.empty()) return {};
  if (any(evidence.all_trials(),
          [&](const Trial& one) { return one.passes() && crash_in(one).line == crash.line; }))
    return {};
  const Observation trap{Fact::exception_in_thread, {crash.cause, kind_of(crash)}, crash.line};
  return {.findings = {trap}, .suspects = {trap}};
}

}  // namespace gridmax::judge
