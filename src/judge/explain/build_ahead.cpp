#include "judge/explain/explainers.hpp"
#include "judge/explain/mutation/mutant_runner.hpp"
#include "judge/explain/trace/coverage.hpp"
#include "judge/explain/trace/tracer.hpp"

namespace gridmax::judge {

void build_ahead(const Evidence& evidence) {
  const Runner& runner = evidence.runner;
  const Explanation& known = evidence.so_far;
  if (is_script(runner.program.language) || !evidence.failure.trial.is_faulty() ||
      known.names_a_mistake() || known.fix || !evidence.can_instrument())
    return;
  // The last to be needed comes first, since the explainers start from the other end.
  const MutantRunner mutants(runner, evidence.outline());
  if (!known.has_trap() && evidence.failure.trial.fails_quickly())
    const Coverage coverage(runner, evidence.instrumented(false));
  if (evidence.wants_trace()) build_traced(runner, evidence.instrumented(true));
}

}  // namespace gridmax::judge
