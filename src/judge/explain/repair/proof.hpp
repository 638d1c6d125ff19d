#pragma once

#include <map>
#include <set>

#include "judge/explain/mutation/mutant_runner.hpp"

namespace gridmax::judge {

struct Proof {
  enum class Result {
    accepted,
    refuted,
    too_slow,
    unproven,  ///< The cases are too few or too alike to tell.
  };

  Result result = Result::unproven;
  SharedCase refutation{};
  std::map<std::string_view, SharedCase> passed{};  ///< By their inputs.
  bool passes_all = false;                          ///< Even if those are too few to make it a fix.
};

/// Puts patched programs to the whole test: the plan, some more cases, and fresh ones.
class Prover {
 public:
  Prover(const Runner& runner, MutantRunner& mutants, const std::vector<SharedCase>& extra);

  /// One more case for every proof, on which no harness stands in for a run.
  void run_for_real(const SharedCase& on);

  /// It is accepted only on dozens of inputs that the search has not seen, in which every value
  /// varies. If it gets as far as a build of its own, `meanwhile` is called beside that.
  Proof prove(
      const Variant& variant, const std::function<bool(std::string_view input)>& was_seen,
      const std::function<void()>& meanwhile = [] {});
  /// The same with no fresh cases, and so it is never `accepted`.
  Proof try_known_cases(const Variant& variant);

 private:
  using Cases = std::vector<PlannedCase>;

  /// Each returns whether the proof still stands. The first adds to `left` what it cannot vouch
  /// for.
  bool passes_quickly(const Variant& variant, const Cases& cases, Cases& left, Proof& proof);
  bool passes_more_series(const Variant& variant, const Cases& to_come, Proof& proof);
  bool passes_for_real(const Variant& variant, const Cases& cases, Proof& proof);
  std::vector<SharedCase> got_right_at_once(const std::vector<SharedCase>& cases, Cost budget);

  const Runner& runner_;
  MutantRunner& mutants_;
  Cases known_;
  std::set<SharedCase> real_only_;
  int series_ = 0;  // of extra cases; one that has refuted a fix is fresh no more
};

}  // namespace gridmax::judge
