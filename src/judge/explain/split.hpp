#pragma once

#include "base/select.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// The runs with one verdict, and those that passed.
struct Split {
  Split(const Trials& trials, Verdict verdict)
      : failures(those(trials, [&](const Trial& one) { return one.verdict == verdict; })),
        passes(those(trials, &Trial::passes)) {}

  Trials failures;
  Trials passes;
};

inline std::int64_t count(const Trials& trials) { return std::ssize(trials); }

}  // namespace gridmax::judge
