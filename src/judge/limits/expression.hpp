#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace gridmax::constraints {

using Number = std::int64_t;
inline constexpr Number kEndless = INT64_MAX;  ///< Arithmetic stops here, and at its negative.
inline constexpr Number kUnset = INT64_MIN;

/// A number or a letter; or a list or a string, whose `number` is its length.
struct Value {
  Number number = kUnset;
  std::vector<Value> items{};
};
using Values = std::vector<Value>;  ///< One for each variable.

/// Strings and rows compare as they would in a dictionary. Negative if `one` is first.
int compare(const Value& one, const Value& other);
std::uint64_t hash_of(const Value& value);

struct Interval {
  Number least = -kEndless;
  Number most = kEndless;

  [[nodiscard]] bool is_point() const { return least == most; }
  [[nodiscard]] bool has(Number number) const { return least <= number && number <= most; }
};

Number plus(Number one, Number other);
Number divided(Number one, Number other);  ///< Rounded down.
Number times(Number one, Number other);

/// An index, which runs from 0 up to a length.
template <class Length>
struct LoopOver {
  int index;
  Length length;
};

struct Expression {
  enum class Op {
    constant,
    index,  ///< `number` says which.
    slot,   ///< Of the variable `number`, with the operands as subscripts: a value, or a length.
    sum,    ///< Of the first operand, over the loops.
    count,  ///< Of the turns in which the first operand equals the second.
    add,
    subtract,
    multiply,
    divide,  ///< Rounding down.
    remainder,
    power,
    factorial,
    absolute,
    least,
    most,
  };

  Op op = Op::constant;
  Number number = 0;
  std::vector<Expression> operands{};
  std::vector<LoopOver<Expression>> loops{};
  std::string text{};  ///< With its numbers in plain digits.
  Interval range{};    ///< What a slot may be, while it has no value.

  [[nodiscard]] int level() const { return static_cast<int>(operands.size()); }
};

using Loop = LoopOver<Expression>;

Expression constant(Number number);
/// It is worked out at once if the operands are constants.
Expression combined(Expression::Op op, std::vector<Expression> operands, std::string text = {});

/// Calls `visit` for the expression and for each part of it.
template <class Tree, class Visit>
void for_each_part(Tree& expression, const Visit& visit) {
  visit(expression);
  for (auto& operand : expression.operands) for_each_part(operand, visit);
}

inline constexpr int kMostIndexes = 24;

/// The values that are known so far, and where each index stands.
class Scope {
 public:
  explicit Scope(const Values& values) : values_(&values) { indexes.fill(kUnset); }

  /// All that it could be. That is anything, if a subscript is outside its list.
  Interval evaluate(const Expression& expression);
  /// Null if it is not there, or not yet.
  const Value* find(const Expression& slot);

  /// Calls `work` for each turn of the loops, until it returns false. Returns false then, and if a
  /// length is not known, or `steps_left` runs out.
  template <class Work>
  bool for_each_turn(const std::vector<Loop>& loops, const Work& work, std::size_t first = 0) {
    if (first == loops.size()) return --steps_left > 0 && work();
    const Interval length = evaluate(loops[first].length);
    Number& index = indexes[loops[first].index];
    const Number outer = index;
    bool goes_on = length.is_point() || is_outside_;
    for (index = 0; goes_on && length.is_point() && index < length.least; ++index)
      goes_on = for_each_turn(loops, work, first + 1);
    index = outer;
    return goes_on;
  }

  std::array<Number, kMostIndexes> indexes{};
  Number steps_left = kEndless;

 private:
  Interval total(const Expression& expression);

  const Values* values_;
  bool is_outside_ = false;  // whether the last `find` left its list
};

}  // namespace gridmax::constraints
