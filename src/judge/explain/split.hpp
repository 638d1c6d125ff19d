#pragma once

#include "base/select.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// The runs with one verdict, and those that passed.
struct Split {
  Split(const Trials& trials, Verdict verdict)
      : failures(those(trials, [&](const Trial& one) { return one.verdict == verdict; })),
        passes(those(trials, &Trial::passes)),
        are_all(failures.size() + passes.size() == trials.size()) {}

  Trials failures;
  Trials passes;
  bool are_all;  ///< No run failed in another way.
};

inline std::int64_t count(const Trials& trials) { return std::ssize(trials); }

}  // namespace gridmax::judge
