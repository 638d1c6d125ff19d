#include "judge/explain/explainers.hpp"

namespace gridmax::judge {

Explanation steadiness(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  if (failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::runtime_error)
    return {};
  const Trial again = evidence.runner.run(failure.on);
  if (again.verdict == failure.verdict && again.answer == failure.answer) return {};
  return {{{Fact::unsteady}}};
}

}  // namespace gridmax::judge
