#pragma once

#include "judge/verdict/run_cases.hpp"

namespace gridmax::judge {

/// The distinct runs of `known`, and more on small cases of every kind, until there are so many
/// failures or the budget is spent. It gives what it has if a clock strikes.
Trials sample_runs(const Runner& runner, const Judgement& judgement, const Trials& known,
                   std::size_t failures_wanted, int budget);

/// Runs on cases that were not made from one another, so that their number means something. They
/// are made by the first stage that needs them.
using RunSample = Lazy<Trials, const Runner&>;
RunSample sample_for(const Judgement& judgement, const Options& options);

}  // namespace gridmax::judge
