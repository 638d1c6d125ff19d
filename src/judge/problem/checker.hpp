#pragma once

#include "judge/problem/problem_spec.hpp"
#include "judge/problem/tool.hpp"

namespace gridmax::judge {

/// Holds an output to a case's answer: by the problem's own checkers, or else by its comparison.
class Checker {
 public:
  explicit Checker(const ProblemSpec& spec);

  [[nodiscard]] const std::vector<Tool>& tools() const { return tools_; }
  /// False if the problem has several right answers, and no program that knows them.
  [[nodiscard]] bool can_tell() const { return !tools_.empty() || !spec_.needs_checker; }
  /// Throws Error if a checker fails on one of the problem's own cases.
  Ruling check(Executor& executor, const Case& on, std::string_view output) const;

 private:
  Outcome run(Executor& executor, const Tool& tool, const Case& on, std::string_view output) const;
  Ruling ask(Executor& executor, const Tool& tool, const Case& on, std::string_view output) const;

  const ProblemSpec& spec_;
  std::vector<Tool> tools_;
};

}  // namespace gridmax::judge
