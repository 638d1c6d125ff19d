#pragma once

#include "judge/verdict/sample.hpp"
#include "judge/verdict/stage.hpp"

namespace gridmax::judge {

/// The run that a report shows.
struct Failure {
  Trial trial;
  SharedCase original;  ///< The case that it was shrunk from, or its own.
  Trials tried{};       ///< On the way. They are all alike, so their number proves nothing.
  Setbacks setbacks{};
};

/// A run that fails as the deciding one does, on as simple a case as the budget finds: with the
/// same verdict, and for a crash the same exception or signal at the same line. A time-out is not
/// shrunk. It throws nothing.
Failure shrink(const Runner& runner, const Judgement& judgement, const RunSample& sample,
               Seconds backstop);

}  // namespace gridmax::judge
