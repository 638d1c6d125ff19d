#pragma once

#include <vector>

#include "judge/verdict/result.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// Holds the known mistakes to a solution's own answers. A wrong diagnosis is worse than none, so
/// a mistake must explain every run that finished, and must be the only kind that does.
class Diagnoser {
 public:
  explicit Diagnoser(Runner& runner);

  /// Runs the solution on a spread of cases, and on those that tell the mistakes apart.
  void gather_evidence();

  /// Takes in every run so far. Empty unless the evidence is enough.
  std::vector<NamedMistake> conclude();

 private:
  void survey(std::size_t failures_wanted, Seconds time);
  /// Runs the first new spare that suits; returns false if there is none.
  template <class Suits>
  bool probe_where(Suits suits);
  void separate_candidates();
  void confirm_candidate();
  void rule_out_rivals();
  void drop_refuted();

  Runner& runner_;
  std::vector<PlannedCase> spares_;
  std::vector<cases::Mistake> mistakes_;
  std::vector<const cases::Mistake*> candidates_;
  std::size_t trials_weighed_ = 0;
};

}  // namespace gridmax::judge
