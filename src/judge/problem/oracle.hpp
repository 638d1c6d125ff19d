#pragma once

#include "judge/problem/checker.hpp"
#include "judge/run/limits.hpp"

namespace gridmax::judge {

/// A problem's references, which give the right answers. It is safe across threads.
class Oracle {
 public:
  /// `spec`'s limits may still change, until the first case is answered.
  Oracle(const ProblemSpec& spec, const Checker& checker, const Options& options);

  [[nodiscard]] bool is_empty() const { return references_.empty(); }
  /// Those that are asked about every case, whether or not it has an answer.
  [[nodiscard]] std::vector<Tool> always_asked() const;
  /// Those that the user named, which must be built.
  [[nodiscard]] std::vector<Tool> named() const;
  /// The build with run-time checks that `doubt` is likely to want first, if it will want one.
  [[nodiscard]] std::optional<Tool> first_sanitized() const;

  /// Keeps the first few of those beside a statement that get every stored case right, and returns
  /// their names. Call it before any case is answered.
  std::vector<std::string> try_those_beside(Executor& executor, std::vector<Text>& warnings);

  /// Whether `answer_ahead` may do anything for cases like this one.
  bool gains_by_batches(Executor& executor, const Case& on) const;
  /// Run references on all of these at once, where each run would start an interpreter or a JVM.
  /// `answer` and `doubt` then find their outputs waiting.
  void answer_ahead(Executor& executor, const std::vector<SharedCase>& cases);
  void doubt_ahead(Executor& executor, const std::vector<SharedCase>& cases);
  /// Gives the case its answer, if any reference works; or holds the references to the one that it
  /// has.
  std::optional<Fault> answer(Executor& executor, Case& on);
  /// A verdict never rests on a harness or the cache: their answer is asked for again.
  std::optional<Fault> doubt_shortcuts(Executor& executor, const Case& on);
  /// Asks those that were not asked before. And a C or C++ reference may overflow on a case of
  /// ours, so one must be clean under sanitizers.
  std::optional<Fault> doubt(Executor& executor, const Case& on);
  /// Whether every reference is in C or C++, and has a signed integer overflow.
  bool overflows(Executor& executor, const Case& on) const;
  /// Where they do, whether one still gives the answer when its integers saturate.
  bool survives_saturation(Executor& executor, const Case& on) const;
  /// Where no checker can tell, only the same words will do.
  bool all_give_answer(Executor& executor, const Case& on) const;
  /// See Task.
  MadeCase answer_past_faults(Executor& executor, const Case& on);
  /// Whether that has seen the reference fail its checks on any case.
  [[nodiscard]] bool has_failed_checks() const { return has_failed_checks_; }
  /// The worst time of any reference that gets all of these right. Nothing if none does.
  std::optional<Seconds> slowest_on(Executor& executor, std::span<const Case> cases) const;
  std::vector<Dispute> disputes();

 private:
  using Role = ProblemSpec::Reference::Role;
  struct Reference {
    Tool tool;
    Role role;
    bool is_always_asked;
    std::optional<Tool> checked;  ///< By the sanitizers, or for overflow alone.
    std::optional<Lazy<bool, Executor&>> wraps_on_purpose{};  ///< If it is for overflow alone.
    std::optional<Tool> saturating{};  ///< Its signed integers stop at their ends.
    std::optional<Tool> recovering{};  ///< It has gaps round its arrays.
    /// Its time-outs on generated cases, less a share for each that it finished.
    std::shared_ptr<std::atomic<int>> strikes = std::make_shared<std::atomic<int>>();
  };
  using References = std::vector<const Reference*>;

  References choose(Executor& executor, bool has_answer) const;
  bool waits_for_failure(Executor& executor, const Reference& reference, const Case& on) const;
  /// About a case with no stored answer.
  References asked_at_once(Executor& executor, const Case& on) const;
  void run_ahead(Executor& executor, const Reference& reference,
                 const std::vector<SharedCase>& cases);
  std::optional<Fault> ask(Executor& executor, std::span<const Reference* const> references,
                           bool has_answer, Case& on, Recall recall);
  Outcome run(Executor& executor, const Reference& reference, const Case& on,
              Recall recall = Recall::checked) const;
  std::optional<Outcome> waiting_for(const Reference& reference, const Case& on);
  /// Or it at least finishes, where right answers cannot be told.
  bool gives_answer(Executor& executor, const Case& on, const Outcome& outcome) const;

  /// Nothing if it cannot be built.
  std::optional<Outcome> run_checked(Executor& executor, const Tool& checked, const Case& on,
                                     Recall recall = Recall::allowed) const;
  bool overflows(Executor& executor, const Reference& reference, const Case& on) const;
  bool survives(Executor& executor, const Case& on, const std::optional<Outcome>& saturated) const;
  bool overflows_on_an_example(Executor& executor, const Tool& checked) const;

  const ProblemSpec& spec_;
  const Checker& checker_;
  const Options& options_;
  std::vector<Reference> references_;
  Lazy<References, Executor&> answering_;  // for cases with no stored answer
  std::atomic<bool> has_failed_checks_ = false;
  std::mutex mutex_;  // guards the members below
  std::vector<Dispute> disputes_;
  std::map<std::pair<const Reference*, std::string>, Outcome> waiting_;  // by input
};

/// Of a case whose answer rests on an overflow.
Fault overflow_fault(const Case& on);

/// A stored case, as it stands.
Case case_of(const ProblemSpec::StoredCase& stored);

}  // namespace gridmax::judge
