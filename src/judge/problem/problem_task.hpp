#pragma once

#include "judge/problem/inputs.hpp"
#include "judge/problem/oracle.hpp"

namespace gridmax::judge {

/// A problem from outside as a task. Its cases are the stored ones, the generated ones, and then
/// those that it makes from the limits, or else grows from those before.
class ProblemTask final : public Task {
 public:
  /// Builds the programs that the problem cannot do without. Throws Error if one cannot be built.
  ProblemTask(ProblemSpec spec, Executor& executor, const Options& options);

  [[nodiscard]] const Terms& terms() const override { return spec_.terms; }
  [[nodiscard]] Source prepared(Source source) const override;
  [[nodiscard]] std::vector<Tool> tools_for_a_failure(const Executor& executor) const override;
  [[nodiscard]] const std::vector<PlannedCase>& plan() const override { return plan_; }
  [[nodiscard]] const std::vector<PlannedCase>& study_plan() const override { return study_plan_; }
  std::vector<PlannedCase> extra_cases(int series) override;
  SharedCase make_case(Executor& executor, std::string input, const Case& like) override;
  std::vector<SharedCase> draft_cases(Executor& executor, std::vector<std::string> inputs,
                                      const Case& like) override;
  std::vector<SharedCase> with_answers(Executor& executor, std::vector<SharedCase> cases) override;
  MadeCase given_case(Executor& executor, Case on) override;
  std::optional<format::Format> format_of(Executor& executor, const Case& on) override;
  bool are_varied(Executor& executor, std::span<const SharedCase> cases) override;
  Ruling check(Executor& executor, const Case& on, std::string_view output) override;
  std::optional<Fault> doubt(Executor& executor, const Case& on) override;
  [[nodiscard]] bool may_have_wrapped(const Case& on) const override;
  std::optional<Fault> doubt_wrapped(Executor& executor, const Case& on) override;
  // A study has hundreds of cases, so those get a look only once there is cause.
  [[nodiscard]] bool may_have_strayed(const Case& on) const override {
    return !on.has_one_opinion || oracle_.has_failed_checks();
  }
  MadeCase answer_past_faults(Executor& executor, const Case& on) override {
    return oracle_.answer_past_faults(executor, on);
  }
  void doubt_ahead(Executor& executor, const std::vector<SharedCase>& cases) override {
    oracle_.doubt_ahead(executor, cases);
  }
  std::vector<Text> unchecked(Executor& executor, const Case& on) override;
  void confirm_pass(Executor& executor) override;
  std::vector<Dispute> disputes() override { return oracle_.disputes(); }
  Text why_not_at_limits(Executor& executor) override;
  [[nodiscard]] std::vector<Text> warnings() const override;

 private:
  void build_tools(Executor& executor);
  void settle_time_limit(Executor& executor);
  [[nodiscard]] bool can_answer_new_cases() const;
  [[nodiscard]] bool can_make_cases() const;
  /// Whether it makes cases of its own from limits, or by changing the samples.
  [[nodiscard]] bool makes_own_cases() const;
  void plan_own_cases();
  Draft own_small_draft(std::uint64_t number);
  void plan_growth();
  void plan_tiny();
  void plan_stretched();
  [[nodiscard]] int validators_slowness() const;
  /// Up to `most` cases, whose inputs are made all at once when the first is asked for.
  void plan_grown(std::size_t most, bool are_large, const Text& origin,
                  std::function<std::vector<std::string>(Executor&)> make_inputs);
  void plan_study();
  using Answering = MadeCase (ProblemTask::*)(Executor&, const MadeCase& draft);
  /// The references are run on many at once, when the first of those is asked for.
  std::vector<PlannedCase> in_batches(const std::vector<Draft>& drafts, Answering answering);
  SharedCase draft_like(Executor& executor, std::string input, const Case& like,
                        bool is_experiment) const;
  MadeCase answered_own(Executor& executor, const MadeCase& draft);
  MadeCase changed_sample(Executor& executor, std::uint64_t number);
  Text why_limits_are_unreached();
  /// Throws Error if the references are silent on every case.
  void require_an_answer(Executor& executor) const;
  /// Where the references answer the same without a blank line that stands for a word.
  std::optional<Fault> doubt_empty_word(Executor& executor, const Case& on);
  bool skips_blank_line(Executor& executor, const Case& like);
  bool overflows_on_the_least_answer(Executor& executor);
  MadeCase answered(Executor& executor, Case on);
  MadeCase answered(Executor& executor, const MadeCase& draft);
  MadeCase grown(Executor& executor, const format::Blueprint& blueprint);
  [[nodiscard]] MadeCase grown_case(std::string input, Text origin,
                                    const format::Blueprint& blueprint = {}) const;
  /// Null if there is none.
  format::Validator validator(Executor& executor) const;

  ProblemSpec spec_;
  Options options_;
  Inputs inputs_{spec_, options_.seed};
  Checker checker_{spec_};
  Oracle oracle_{spec_, checker_, options_};
  std::vector<PlannedCase> plan_;
  std::vector<PlannedCase> study_plan_;
  std::vector<PlannedCase> own_small_;  // those of the plan
  std::array<std::atomic<int>, 2>
      hangs_{};  // of references, on small and on large cases of our own
  Lazy<format::Format, Executor&> format_;
  Lazy<std::optional<format::Blueprint>, Executor&> ranges_;
  Lazy<format::Growth, Executor&> growth_;
  Lazy<bool, Executor&> always_overflows_{
      [this](Executor& by) { return overflows_on_the_least_answer(by); }};
};

}  // namespace gridmax::judge
