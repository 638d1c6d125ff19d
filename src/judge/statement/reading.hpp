#pragma once

#include <functional>
#include <map>

#include "judge/limits/bounds.hpp"
#include "judge/statement/matching.hpp"

namespace gridmax::statements {

using Terms = std::vector<std::string>;
using Rules = std::vector<std::string>;  ///< Lines of a limits text.

/// What is known so far of a function's limits. Terms and rules are written as in a limits text, so
/// one that makes no sense is simply refused when it is offered.
class Reading {
 public:
  Reading(std::vector<constraints::Variable> variables, std::span<const std::string> inputs);

  /// Whether it is well formed, and every example keeps it.
  [[nodiscard]] bool allows(const std::string& rule) const;
  /// Keeps each that it allows. Returns whether that is all of them.
  bool accept(const Rules& offered);
  [[nodiscard]] bool has_rule(std::string_view pattern) const;
  [[nodiscard]] constraints::Constraints limits() const;
  [[nodiscard]] std::vector<constraints::Gap> gaps() const;

  /// Null for arithmetic. It looks inside `len` and `sum`.
  [[nodiscard]] const constraints::Variable* variable_of(std::string_view term) const;
  /// The subscripts that it lacks to be a number or a letter. None, for a length.
  [[nodiscard]] int levels_in(const std::string& term) const;
  [[nodiscard]] bool is_text(const std::string& term) const;  ///< At any level.
  [[nodiscard]] bool is_string(const std::string& term) const {
    return is_text(term) && levels_in(term) == 1;
  }
  /// Each of these leaves alone a term that has no such part.
  [[nodiscard]] std::string item_of(const std::string& term) const;
  [[nodiscard]] std::string length_of(const std::string& term) const;
  /// Its numbers, or its strings.
  [[nodiscard]] std::string words_of(std::string term) const;
  /// The parameters that pass the test, as terms.
  [[nodiscard]] Terms parameters_that(const std::function<bool(const std::string&)>& test) const;
  /// How long its rows are in the examples, if it is a table and they are all alike; or else 0.
  [[nodiscard]] int width_of(const std::string& name) const;

  /// What a map's cells may be, as a rule would write them, if a rule gives just a few.
  [[nodiscard]] Terms symbols_of(const std::string& name) const;

  /// The letters of its examples that are not digits, blanks or of an alphabet, as a class.
  [[nodiscard]] std::string signs_in(const std::string& term) const;

  /// Marks each parameter and alias. `read_on` may take more of the text after a run of them, and
  /// change their terms to suit.
  [[nodiscard]] std::string mark(std::string text,
                                 const std::function<void(Terms&, std::string&)>& read_on) const;
  /// Gives names to a table's columns, if it has that many.
  bool name_columns(const std::string& table, const Terms& names);
  /// `side` is a length of `term`: a new name for it, or a value that it has.
  void name_length(const std::string& term, const std::string& side, Rules& found);

  /// Takes the comparisons out of a marked text.
  Rules take_formulas(std::string& text);
  /// Marked arithmetic as a limits text has it.
  [[nodiscard]] std::string arithmetic(std::string text) const;
  /// That the items of each are distinct, and that no two of them share one.
  [[nodiscard]] Rules distinct(const Terms& subjects) const;
  /// Such as "tree edges in 1..n", for the one table whose first columns share a range.
  [[nodiscard]] std::string graph_rule(std::string_view kind) const;

  std::vector<constraints::Variable> parameters;
  std::vector<constraints::Values> examples;
  std::map<std::string, std::string> aliases;
  Rules rules;

 private:
  [[nodiscard]] std::string with_first_row(std::string rule) const;
};

/// A rule that is always refused, for a claim that cannot be put as one.
inline constexpr const char* kNotUnderstood = "?";

std::string in_quotes(std::string_view text);

}  // namespace gridmax::statements
