#include "judge/explain/explainers.hpp"

namespace gridmax::judge {

Explanation idle_lines(const Evidence& evidence) {
  if (!evidence.has_nothing_to_blame()) return {};
  return {.suspects = evidence.outline().idle_code};
}

}  // namespace gridmax::judge
