#pragma once

#include <utility>
#include <vector>

#include "judge/explain/mutation/mutant_runner.hpp"

namespace gridmax::judge {

/// A variant of the solution, and how it has done on a smoke test so far.
struct Candidate {
  Variant edits;
  double weight = 0;
  std::vector<bool> is_right{};  ///< On the first cases of the smoke test.
  int mended = 0;                ///< Failures of the solution's that it gets right.
  int broken = 0;                ///< Passes of the solution's that it gets wrong.
  int hangs = 0;

  [[nodiscard]] int merit() const { return mended - 3 * broken; }
  [[nodiscard]] bool is_flawless() const {
    return std::find(is_right.begin(), is_right.end(), false) == is_right.end();
  }
};

/// A few small cases that weed out mutants cheaply: failures of the solution's, and passes.
class SmokeTest {
 public:
  struct Work {
    int hangs = 0;  ///< A longer one counts as several.
    std::int64_t steps = 0;
  };

  explicit SmokeTest(MutantRunner& runner) : runner_(runner) {}

  /// Starts anew with those that the solution repeats here, in not many more steps than the first.
  void fill(const Trials& trials);
  /// A case that the solution may pass or fail.
  void add(const SharedCase& on);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] bool is_failure(std::size_t index) const { return !entries_[index].passes; }
  [[nodiscard]] bool finishes(std::size_t index) const { return entries_[index].finishes; }
  /// Whether the solution works for long on it, so that few edits can be tried at a time.
  [[nodiscard]] bool is_heavy(std::size_t index) const { return entries_[index].is_heavy; }
  /// Whether the search has gone by this input.
  [[nodiscard]] bool has(std::string_view input) const;
  [[nodiscard]] int failures() const;
  /// Whether a failure was seen again here; and a pass, if it was given any.
  [[nodiscard]] bool repeats_verdicts() const;

  /// Those that get this one case right.
  std::vector<Candidate> passing(std::vector<Candidate> all, std::size_t index);
  /// What the candidates' runs have taken beyond their number, since it was last asked.
  Work take_work() { return std::exchange(work_, {}); }
  /// The first single edits that were seen to finish a case on which the solution does not.
  [[nodiscard]] const std::vector<Candidate>& survivors() const { return survivors_; }
  /// Runs each on the cases that it has not met, and drops those that break too many passes,
  /// or hang twice.
  void score(std::vector<Candidate>& all);

 private:
  struct Entry {
    SharedCase on;
    bool passes;
    bool finishes;
    bool is_heavy;
    Cost budget;
  };

  void count(const MutantRunner::Mark& mark, int patience);
  void keep(const SharedCase& on, const MutantRunner::Mark& mark);

  MutantRunner& runner_;
  std::vector<Entry> entries_;
  bool has_lost_passes_ = false;
  Work work_;
  std::vector<Candidate> survivors_;
};

}  // namespace gridmax::judge
