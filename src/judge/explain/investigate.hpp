#pragma once

#include "judge/verdict/result.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// The study proper, for as long as the options allow: the checklist, the suspects and the fix.
/// `independent` are the runs before shrinking. If it is cancelled, `result` has what was known.
void investigate(Runner& runner, const Source& source, const Trials& independent, Result& result);

/// Leaves at most five suspects, each line once.
void settle_suspects(const Source& source, Result& result);

}  // namespace gridmax::judge
