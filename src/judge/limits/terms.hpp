#pragma once

#include "judge/limits/constraints.hpp"
#include "judge/limits/tokens.hpp"

namespace gridmax::constraints {

/// Reads expressions, and writes out the subscripts that a limits text leaves unsaid.
/// Members throw as those of Tokens do.
class TermReader {
 public:
  explicit TermReader(const std::vector<Variable>& variables) : variables_(variables) {}

  /// A number, a letter, or a slot of any level.
  Expression expression(Tokens& tokens);
  /// A list stands for each of its numbers.
  Expression number(Tokens& tokens);
  Expression slot(Tokens& tokens);

  /// The index of this name.
  Expression index(const std::string& name, const Tokens& tokens);
  /// `slot`, with subscripts for every item down to this level.
  Expression down_to(int level, Expression slot, const Tokens& tokens);
  [[nodiscard]] const Variable& variable_of(const Expression& slot) const {
    return variables_[slot.number];
  }

  /// Adds a loop for each index of the expression that has none.
  void add_loops(const Expression& expression, std::vector<Loop>& loops) const;
  /// What `distinct`, `sum` and the like run over: a list's items down to `level`, which `term`
  /// becomes; or else the indexes that it names; or else the repeat that it is in.
  std::vector<Loop> running_over(Expression& term, int level, const Tokens& tokens);

 private:
  Expression as_number(Expression expression, const Tokens& tokens);
  Expression binary(Tokens& tokens, int rank);
  Expression atom(Tokens& tokens);
  Expression call(Tokens& tokens);

  const std::vector<Variable>& variables_;
  std::vector<std::string> indexes_;
  int open_brackets_ = 0;
};

}  // namespace gridmax::constraints
