#include "judge/explain/explainers.hpp"

namespace gridmax::judge {

Explanation idle_operations(const Evidence& evidence) {
  if (!evidence.has_nothing_to_blame()) return {};
  return {.suspects = evidence.outline().same_operands};
}

}  // namespace gridmax::judge
