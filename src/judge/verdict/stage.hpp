#pragma once

#include "judge/verdict/observation.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// What kept stages after the verdict from doing all of their work.
struct Setbacks {
  std::vector<Text> stages_cut{};  ///< By a clock.
  std::vector<Text> warnings{};
  bool was_cancelled = false;

  /// Calls `work` with a runner whose clock strikes after `time`. Whatever comes of that is noted
  /// here, and nothing is thrown, so that no stage can lose the verdict.
  void guard(const Phrase& stage, const Runner& runner, Seconds time,
             const std::function<void(const Runner& timed)>& work);

  /// The finding for the stages that were cut, if any were. `flag` gives them longer.
  [[nodiscard]] Observations cut_short(std::string_view flag) const;
};

/// The backstop of stages that are no part of the study.
inline Seconds backstop(const Options& options) {
  return Seconds(15) * std::max(options.time_scale, 1.0);
}

}  // namespace gridmax::judge
