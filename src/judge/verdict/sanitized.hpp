#pragma once

#include "judge/run/toolchain.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// The solution, built again with run-time checks if its language has them.
class Sanitized {
 public:
  explicit Sanitized(const Runner& runner) : runner_(runner) {
    const auto language = runner.program.language;
    if (!language || toolchain_of(*language).sanitizer_flags.empty()) return;
    runner.progress(activity::kSanitizing);
    program_ = runner.executor.build(rebuilt(runner.source, runner.program, BuildMode::sanitized));
  }

  /// What the checks say on this case. Its line is 0 if they say nothing.
  [[nodiscard]] Crash crash_on(const Case& on) const {
    if (!program_.built) return {};
    const Seconds patience = std::max(runner_.limits.time, Seconds(1));
    return runner_.executor.run(program_, on.run(runner_.bounds(on, patience))).crash;
  }

 private:
  const Runner& runner_;
  Program program_{.built = false};
};

}  // namespace gridmax::judge
