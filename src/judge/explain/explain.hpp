#pragma once

#include <variant>

#include "judge/explain/explanation.hpp"

namespace gridmax::judge {

struct Explainer {
  enum class When {
    always,
    given_time,  ///< If the options give the study time.
    in_study,    ///< If they do, and the source is a whole program.
  };

  using Explains = Explanation (*)(const Evidence& evidence);
  /// It says nothing, but does work for later ones while they go on.
  using Prepares = void (*)(const Evidence& evidence);

  std::variant<Explains, Prepares> work;
  Phrase stage{};  ///< As a finding or a warning names it.
  When when = When::always;
  double share = 1;  ///< Of the time that is left, as its backstop.
};

struct Explained {
  Explanation explanation{};
  Setbacks setbacks{};
};

/// Asks each explainer in turn, and joins what they say. One that fails is left out, with a
/// warning. `on_finding` hears each finding as it comes. It throws nothing.
Explained explain(std::span<const Explainer> explainers, const Runner& runner,
                  const Options& options, const Judgement& judgement, const Failure& failure,
                  const RunSample& sample,
                  const std::function<void(const Observation&)>& on_finding);

}  // namespace gridmax::judge
