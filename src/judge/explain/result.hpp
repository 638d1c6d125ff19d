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

  [[nodiscard]] Verdict verdict() const {
    return failure ? failure->trial.verdict : Verdict::compile_error;
  }
};

}  // namespace gridmax::judge
