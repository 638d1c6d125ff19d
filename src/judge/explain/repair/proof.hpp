#pragma once

#include <vector>

#include "judge/explain/mutation/mutant_runner.hpp"

namespace gridmax::judge {

struct Proof {
  enum class Result { accepted, refuted, too_slow, unfinished };

  Result result = Result::unfinished;
  SharedCase refutation{};
  int cases = 0;  ///< That it got right.
};

/// Puts mended programs to the whole test: the plan, some more cases, and fresh ones.
class Prover {
 public:
  Prover(const Runner& tester, MutantRunner& runner, std::vector<SharedCase> extra,
         const Deadline& deadline);

  Proof prove(const Variant& variant);

 private:
  using Cases = std::vector<PlannedCase>;

  /// Each returns whether the proof still stands. The first adds to `left` what it cannot vouch
  /// for.
  bool passes_quickly(const Variant& variant, const Cases& cases, Cases& left, Proof& proof);
  bool passes_for_real(const Variant& variant, const Cases& cases, Proof& proof);

  const Runner& tester_;
  MutantRunner& runner_;
  const Deadline& deadline_;
  Cases known_;
  int series_ = 0;  // of spares; one that has refuted a fix is fresh no more
};

}  // namespace gridmax::judge
