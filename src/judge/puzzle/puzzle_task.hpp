#pragma once

#include "gridmax/judge.hpp"
#include "judge/problem/task.hpp"

namespace gridmax::judge {

/// A built-in puzzle as a task: its generator gives the cases, and its solver the answers.
class PuzzleTask final : public Task {
 public:
  /// Throws InputError for a bad option or case, and cases::NotAContest.
  PuzzleTask(const Puzzle& puzzle, const Options& options);

  [[nodiscard]] Allowance allowance() const override { return contest_.allowance; }
  const std::vector<PlannedCase>& plan() override { return plan_; }
  std::vector<PlannedCase> spares(int series) override;
  SharedCase make_case(std::string input, const Text& origin) override;
  [[nodiscard]] const cases::Contest* contest() const override { return &contest_; }
  [[nodiscard]] bool has_given_cases() const override { return has_given_cases_; }
  [[nodiscard]] std::optional<Scene> picture(const Case& on, Language language) const override;

 private:
  [[nodiscard]] SharedCase solved(cases::Table table, Text origin) const;
  [[nodiscard]] PlannedCase given(const std::string& input, const Text& origin) const;
  [[nodiscard]] PlannedCase generated(const Recipe& recipe) const;
  [[nodiscard]] bool is_wanted(Size size) const;

  const Puzzle& puzzle_;
  cases::Contest contest_;
  std::uint64_t seed_;
  std::optional<int> max_size_;
  const std::atomic<bool>* cancel_;
  bool has_given_cases_;
  std::vector<PlannedCase> plan_;
};

}  // namespace gridmax::judge
