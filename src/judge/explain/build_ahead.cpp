#include "judge/explain/explainers.hpp"
#include "judge/explain/mutation/mutant_runner.hpp"
#include "judge/explain/trace/coverage.hpp"
#include "judge/explain/trace/tracer.hpp"

namespace gridmax::judge {

Explanation build_ahead(const Evidence& evidence) {
  const Runner& runner = evidence.runner;
  const Explanation& known = evidence.so_far;
  if (runner.executor.width() == 1 || is_script(runner.program.language) ||
      !evidence.failure.trial.is_faulty() || known.names_a_mistake() || known.fix ||
      !evidence.can_instrument())
    return {};
  runner.progress(activity::kStudying);
  const std::array<std::function<void()>, 4> builds{
      [&] { const MutantRunner mutants(runner, evidence.outline()); },
      [&] { build_watched_ahead(evidence); },
      [&] {
        if (evidence.wants_trace()) build_traced(runner, evidence.instrumented(true));
      },
      [&] {
        if (!known.has_trap() && evidence.failure.trial.fails_quickly())
          const Coverage coverage(runner, evidence.instrumented(false));
      }};
  runner.executor.for_each(builds.size(), [&](std::size_t at) { builds.at(at)(); });
  return {};
}

}  // namespace gridmax::judge
