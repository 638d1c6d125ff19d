#pragma once

#include <span>

#include "judge/input/traits.hpp"
#include "judge/problem/case.hpp"
#include "judge/problem/comparison.hpp"
#include "judge/problem/tool.hpp"

namespace gridmax::judge {

/// How a task's solutions are run.
struct Terms {
  Allowance allowance{Seconds(2), Seconds(2), 512};
  /// Some of Baekjoon's problems give no language extra time, and the archive does not say which.
  bool is_extra_time_assumed = false;
  std::int64_t output_bytes = 0;  ///< 0 if the answer's length is to say.
  int least_output_megabytes = 2;
  int patience = 2;  ///< A run goes on to this many times the limit.
  /// Whether a time-out leaves the test going, since a later case may show a wrong answer too.
  bool goes_on_when_slow = false;
  bool has_given_cases = false;  ///< The user chose them, and so wants to hear of those.
  std::size_t stored_cases = 0;  ///< They open the plan.
  int case_cost = 0;             ///< Of making one. See `run_cost`.
  std::vector<std::string> found_references{};  ///< Those in use that the user did not name.
};

/// What is made of an output. With neither, it is right.
struct Ruling {
  std::optional<Mismatch> mismatch{};
  std::optional<Fault> fault{};

  [[nodiscard]] bool accepts() const { return !mismatch && !fault; }
};

/// A stored case whose answer a reference contradicts, so that one of the two is wrong.
struct Dispute {
  SharedCase on;
  std::string reference_output;
};

/// What is asked of a solution: cases, their answers, and a way to check an output. Each kind of
/// problem is one of these. Members run the problem's programs by the executor that they are given.
/// They throw as it does, and Error for a fault that spoils every case. They are safe across
/// threads.
class Task {
 public:
  virtual ~Task() = default;

  [[nodiscard]] virtual const Terms& terms() const = 0;
  /// The solution's source, with whatever the problem adds to it.
  [[nodiscard]] virtual Source prepared(Source source) const { return source; }

  /// Those of its programs that a first failure will need. They are built beside the solution.
  [[nodiscard]] virtual std::vector<Tool> tools_for_a_failure(const Executor& /*executor*/) const {
    return {};
  }

  /// The cases that decide the verdict, the smallest first.
  [[nodiscard]] virtual const std::vector<PlannedCase>& plan() const = 0;
  /// The same cases, made as cheaply as a study allows.
  [[nodiscard]] virtual const std::vector<PlannedCase>& study_plan() const { return plan(); }
  /// Small cases for studying a failure. Each series has others; the first may repeat the plan's.
  virtual std::vector<PlannedCase> extra_cases(int series) = 0;
  /// A case that is made from `like`, or null if the problem does not allow that input.
  virtual SharedCase make_case(Executor& executor, std::string input, const Case& like) = 0;
  /// The same for many, in two steps, so that only those that are of use cost an answer. They are
  /// for the study, and give no verdict.
  virtual std::vector<SharedCase> draft_cases(Executor& executor, std::vector<std::string> inputs,
                                              const Case& like);
  virtual std::vector<SharedCase> with_answers(Executor& /*executor*/,
                                               std::vector<SharedCase> cases) {
    return cases;
  }
  /// An input from the user or from an earlier run, with its answer; or why it is not allowed.
  virtual MadeCase given_case(Executor& executor, Case on) = 0;
  /// The layout of inputs like this one, to shrink and scale by. Nothing if new ones get no answer.
  virtual std::optional<format::Format> format_of(Executor& executor, const Case& on) = 0;
  /// Whether each value that the problem lets vary does so among these.
  virtual bool are_varied(Executor& executor, std::span<const SharedCase> cases) = 0;

  virtual Ruling check(Executor& /*executor*/, const Case& on, std::string_view output) {
    return {Comparison().compare(on.answer, output)};
  }
  /// Asked before a failure on this case is believed. It may take a while.
  virtual std::optional<Fault> doubt(Executor& /*executor*/, const Case& /*on*/) { return {}; }
  /// Whether the case's answer may come of an overflow. The first tells at a glance whether the
  /// second is worth asking.
  [[nodiscard]] virtual bool may_have_wrapped(const Case& /*on*/) const { return false; }
  virtual std::optional<Fault> doubt_wrapped(Executor& /*executor*/, const Case& /*on*/) {
    return {};
  }
  /// Where a reference's answer comes of a stray read or write: the case with the answer that it
  /// gives past that fault, and the excuse for a solution that agrees. Again the first is a glance.
  [[nodiscard]] virtual bool may_have_strayed(const Case& /*on*/) const { return false; }
  virtual MadeCase answer_past_faults(Executor& /*executor*/, const Case& /*on*/) { return {}; }
  /// Makes `doubt` quicker, where it is about to be asked of all these.
  virtual void doubt_ahead(Executor& /*executor*/, const std::vector<SharedCase>& /*cases*/) {}
  /// Each limit that a case may break. If there is one, a failure on it is only a disagreement.
  virtual std::vector<Text> unchecked(Executor& /*executor*/, const Case& /*on*/) { return {}; }
  /// Asked before a solution is accepted. Throws Error if passing the plan shows too little.
  virtual void confirm_pass(Executor& /*executor*/) {}
  virtual std::vector<Dispute> disputes() { return {}; }
  /// Why no case that was judged is at the limits, and what would help.
  virtual Text why_not_at_limits(Executor& executor) = 0;
  /// Of faults in the problem that are no one case's.
  [[nodiscard]] virtual std::vector<Text> warnings() const { return {}; }

  [[nodiscard]] virtual std::optional<Scene> picture(const Case& /*on*/,
                                                     Language /*language*/) const {
    return std::nullopt;
  }
};

/// One for each topic: how many cases were set aside, and why.
std::vector<Text> warnings_of(std::span<const Fault> faults);

}  // namespace gridmax::judge
