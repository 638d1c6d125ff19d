#pragma once

#include "judge/explain/mutation/harness.hpp"
#include "judge/explain/trace/probes.hpp"

namespace gridmax::judge {

/// For each probe: 0, 1, or 2 for more than once.
using Hits = std::vector<std::uint8_t>;

/// Tells which statements a solution runs, on many small cases for one start of its harness.
class Coverage {
 public:
  struct Covered {
    Reply::Ending ending = Reply::Ending::over_budget;
    std::string output{};
    Hits hits{};  ///< Empty unless it finished.
  };

  Coverage(const Runner& runner, Instrumented instrumented);

  [[nodiscard]] const std::vector<Probe>& probes() const { return instrumented_.probes; }
  /// Whether its outputs stand for those of the solution as it is judged.
  [[nodiscard]] bool is_faithful() const { return harness_.is_faithful(); }
  [[nodiscard]] std::vector<Covered> run(std::span<const SharedCase> cases) const;

 private:
  Instrumented instrumented_;
  Source source_;
  Harness harness_;
};

}  // namespace gridmax::judge
