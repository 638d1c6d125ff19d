#pragma once

#include "judge/explain/explain.hpp"

namespace gridmax::judge {

/// What each stage gave, as data.
struct Result {
  Source source{};
  Program program{};
  Limits limits{};
  Observations notes{};  ///< Of the build, and of how far the testing and the shrinking went.
  Judgement judgement{};
  std::optional<Failure> failure{};  ///< Unless it did not compile.
  Explained explained{};
  std::vector<Text> unchecked{};  ///< If there are any, the failure is only a disagreement.

  [[nodiscard]] Verdict verdict() const {
    if (!unchecked.empty()) return Verdict::accepted;
    return failure ? failure->trial.verdict : Verdict::compile_error;
  }
};

}  // namespace gridmax::judge
