#pragma once

#include "judge/syntax/places.hpp"

namespace gridmax::syntax {

/// A variable, and a number or another variable that it may be equal to.
using Equality = std::pair<std::string_view, std::string_view>;

/// Finds the equalities that may tell a failing run from a passing one: a variable that still has
/// the constant which it was given, or a tie in a comparison.
class Equalities {
 public:
  Equalities(const Tree& tree, const Variables& variables);

  /// Those that can be looked at just before `code` runs.
  [[nodiscard]] std::set<Equality> before(Node code, const std::vector<Access>& reads) const;

 private:
  const Variables& variables_;
  std::multimap<const Variable*, std::string_view> constants_;
};

}  // namespace gridmax::syntax
