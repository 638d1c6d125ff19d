#pragma once

#include "judge/explain/trace/probes.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// For each probe: 0, 1, or 2 for more than once.
using Hits = std::vector<std::uint8_t>;

/// Tells which statements a solution runs, on many small cases for one start of its harness.
class Coverage {
 public:
  struct Covered {
    Reply::Ending ending = Reply::Ending::over_budget;
    std::string output{};
    Hits hits{};            ///< Empty unless it finished.
    int forced = kNoProbe;  ///< The test that went the other way, if one did.
  };

  Coverage(const Runner& runner, Instrumented instrumented);

  [[nodiscard]] const std::vector<Probe>& probes() const { return instrumented_.probes; }
  /// It gives up on a solution that is slow here.
  std::vector<Covered> run(std::span<const SharedCase> cases);

  /// A run for each of these tests in turn, from the first as 1, in which it goes the other way.
  [[nodiscard]] std::vector<Covered> run_forced(const SharedCase& on, int first, int count) const;

 private:
  [[nodiscard]] std::string variant_forcing(int test) const;
  [[nodiscard]] std::vector<Covered> read(const std::vector<Reply>& replies) const;

  Instrumented instrumented_;
  Source source_;
  Harness harness_;
};

}  // namespace gridmax::judge
