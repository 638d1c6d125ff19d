#pragma once

#include "judge/explain/explanation.hpp"

// The ways to say why that know a built-in puzzle's rules. Of any other task they say nothing.
namespace gridmax::judge {

/// Every rule, as far as the verdict alone shows it.
Explanation checklist(const Evidence& evidence);
/// Measures each rule but `speed` on boards of its own.
Explanation rule_checks(const Evidence& evidence);
/// Measures `speed`, if it is still unknown.
Explanation speed_check(const Evidence& evidence);
/// The same, if the limit is short. A long one is waited for only with the time that is left over.
Explanation speed_check_if_brief(const Evidence& evidence);
/// The one known mistake, if any, whose model gives all of the solution's answers.
Explanation known_mistakes(const Evidence& evidence);
/// What sets the failing boards apart from the others.
Explanation board_patterns(const Evidence& evidence);

}  // namespace gridmax::judge
