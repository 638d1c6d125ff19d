#pragma once

#include "judge/problem/inputs.hpp"
#include "judge/problem/oracle.hpp"

namespace gridmax::judge {

/// A problem from outside as a task. Its cases are the stored ones, the generated ones, and then
/// those that it grows from them.
class ProblemTask final : public Task {
 public:
  /// Builds the problem's programs. Throws Error if one that is needed cannot be built.
  ProblemTask(ProblemSpec spec, Executor& executor, const Options& options);

  [[nodiscard]] const Terms& terms() const override { return spec_.terms; }
  [[nodiscard]] Source prepared(Source source) const override;
  [[nodiscard]] const std::vector<PlannedCase>& plan() const override { return plan_; }
  std::vector<PlannedCase> extra_cases(int series) override;
  SharedCase make_case(Executor& executor, std::string input, const Case& like) override;
  std::optional<format::Format> format_of(Executor& executor, const Case& on) override;
  bool are_varied(Executor& executor, std::span<const SharedCase> cases) override;
  Ruling check(Executor& executor, const Case& on, std::string_view output) override;
  std::optional<Fault> doubt(Executor& executor, const Case& on) override;
  void confirm_pass(Executor& executor) override;
  std::vector<SharedCase> disputed_cases() override { return oracle_.disputed_cases(); }
  Text why_not_at_limits(Executor& executor) override;
  [[nodiscard]] std::vector<Text> warnings() const override { return spec_.warnings; }

 private:
  void build_tools(Executor& executor);
  void settle_time_limit(Executor& executor);
  [[nodiscard]] bool can_make_cases() const;
  /// Throws Error if the references are silent on every case.
  void require_an_answer(Executor& executor) const;
  MadeCase answered(Executor& executor, Case on);
  MadeCase answered(Executor& executor, const MadeCase& draft);
  MadeCase grown(Executor& executor, const format::Blueprint& blueprint);
  /// Null if there is none.
  format::Validator validator(Executor& executor) const;

  ProblemSpec spec_;
  Options options_;
  Inputs inputs_{spec_, options_.seed};
  Checker checker_{spec_};
  Oracle oracle_{spec_, checker_, options_};
  std::vector<PlannedCase> plan_;
  Lazy<format::Format, Executor&> format_;
  Lazy<std::optional<format::Blueprint>, Executor&> ranges_;
  Lazy<format::Growth, Executor&> growth_;
};

}  // namespace gridmax::judge
