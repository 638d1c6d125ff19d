#pragma once

#include "judge/limits/constraints.hpp"

namespace gridmax::constraints {

/// One side of a rule, solved for one slot, or for a sum or a count.
struct Bound {
  enum class Side { least, most, unlike, multiple };
  Expression of;
  Side side;
  Expression limit;
};

/// A slot, or a whole string, of which the limits say too little to make a value.
struct Gap {
  enum class Lack { least, most, letters };
  int variable;
  std::vector<Number> path;  ///< Its subscripts, with kAnyPlace for every place.
  std::string term;          ///< As a limits text would write it.
  Lack lack;
};
inline constexpr Number kAnyPlace = -1;

/// What the rules imply for each slot by itself.
class Bounds {
 public:
  explicit Bounds(const Constraints& constraints);

  [[nodiscard]] const std::vector<Bound>& on(int variable, int level) const {
    return by_slot_[variable][level];
  }
  /// Those of sums and counts.
  [[nodiscard]] const std::vector<Bound>& totals() const { return totals_; }
  /// Whatever the other values are.
  [[nodiscard]] Interval range(int variable, const std::vector<Number>& path) const;
  [[nodiscard]] std::vector<Gap> gaps() const;

 private:
  void add(const Comparison& comparison);
  void solve(const Expression& side, Bound::Side which, const Expression& limit);
  void add_implied(const Rule& rule);
  void add_chained();
  void settle_ranges();
  [[nodiscard]] bool is_chosen(int variable, const std::vector<Number>& path) const;
  void add_gaps(int variable, std::vector<Number> path, std::vector<Gap>& gaps) const;

  const Constraints& constraints_;
  std::vector<std::vector<std::vector<Bound>>> by_slot_;
  std::vector<Bound> totals_;
};

/// Throws Error, with `file` and the line, if there is a gap or if a slot can have no value.
void require_complete(const Constraints& constraints, std::string_view file);

}  // namespace gridmax::constraints
