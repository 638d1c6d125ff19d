#include "judge/limits/expression.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "base/select.hpp"

namespace gridmax::constraints {
namespace {

using Op = Expression::Op;

bool is_endless(Number number) { return number == kEndless || number == -kEndless; }

Number raised(Number base, Number exponent) {
  Number result = 1;
  for (Number turn = std::min(exponent, 64 + exponent % 2); turn > 0; --turn)
    result = times(result, base);
  return result;
}

Number factorial_of(Number number) {
  Number result = 1;
  for (Number factor = std::min<Number>(number, 21); factor > 1; --factor)
    result = times(result, factor);
  return result;
}

// For an operation that only rises or only falls with each operand.
Interval at_corners(Number (*operation)(Number, Number), Interval one, Interval other) {
  const auto [least, most] =
      std::minmax({operation(one.least, other.least), operation(one.least, other.most),
                   operation(one.most, other.least), operation(one.most, other.most)});
  return {least, most};
}

Interval sum_of(Interval one, Interval other) {
  return {other.least == -kEndless ? -kEndless : plus(one.least, other.least),
          other.most == kEndless ? kEndless : plus(one.most, other.most)};
}

Interval applied(Op op, Interval one, Interval other) {
  const bool is_known = one.is_point() && other.is_point();
  switch (op) {
    case Op::add:
      return sum_of(one, other);
    case Op::subtract:
      return sum_of(one, {-other.most, -other.least});
    case Op::multiply:
      return at_corners(times, one, other);
    case Op::divide:
      return other.has(0) ? Interval{} : at_corners(divided, one, other);
    case Op::remainder: {
      if (!is_known || other.least <= 0) return {};
      const Number rest = one.least % other.least;
      return rest < 0 ? Interval{rest + other.least, rest + other.least} : Interval{rest, rest};
    }
    case Op::power:
      return other.least >= 0 && (is_known || one.least >= 0) ? at_corners(raised, one, other)
                                                              : Interval{};
    case Op::factorial:
      return {factorial_of(one.least), factorial_of(one.most)};
    case Op::absolute:
      return {std::max({one.least, -one.most, Number{0}}), std::max(one.most, -one.least)};
    case Op::least:
      return {std::min(one.least, other.least), std::min(one.most, other.most)};
    default:
      return {std::max(one.least, other.least), std::max(one.most, other.most)};
  }
}

}  // namespace

int compare(const Value& one, const Value& other) {
  for (std::size_t at = 0; at < std::min(one.items.size(), other.items.size()); ++at) {
    if (const int order = compare(one.items[at], other.items[at]); order != 0) return order;
  }
  return one.number < other.number ? -1 : one.number > other.number ? 1 : 0;
}

std::uint64_t hash_of(const Value& value) {
  std::uint64_t hash = scramble(static_cast<std::uint64_t>(value.number) + 0x9E3779B97F4A7C15);
  for (const Value& item : value.items) hash = scramble(3 * hash + hash_of(item));
  return hash;
}

Number divided(Number one, Number other) {
  if (is_endless(one)) return other > 0 ? one : -one;
  return one / other - (one % other != 0 && (one < 0) != (other < 0) ? 1 : 0);
}

Number plus(Number one, Number other) {
  if (is_endless(one) || is_endless(other)) return is_endless(one) ? one : other;
  Number result = 0;
  if (__builtin_add_overflow(one, other, &result)) return one > 0 ? kEndless : -kEndless;
  return std::max(result, -kEndless);
}

Number times(Number one, Number other) {
  Number result = 0;
  if (__builtin_mul_overflow(one, other, &result))
    return (one < 0) == (other < 0) ? kEndless : -kEndless;
  return std::max(result, -kEndless);
}

Expression constant(Number number) { return {.number = number, .text = std::to_string(number)}; }

Expression combined(Op op, std::vector<Expression> operands, std::string text) {
  if (all(operands, [](const Expression& one) { return one.op == Op::constant; })) {
    const Number first = operands.front().number;
    const Number last = operands.back().number;
    const Interval result = applied(op, {first, first}, {last, last});
    if (result.is_point()) return constant(result.least);
  }
  return {.op = op, .operands = std::move(operands), .text = std::move(text)};
}

const Value* Scope::find(const Expression& slot) {
  const Value* value = &(*values_)[slot.number];
  for (const Expression& subscript : slot.operands) {
    const Interval place = evaluate(subscript);
    is_outside_ =
        place.is_point() &&
        (place.least < 0 || (value->number != kUnset && place.least >= std::ssize(value->items)));
    if (is_outside_ || !place.is_point() || value->number == kUnset) return nullptr;
    value = &value->items[place.least];
  }
  is_outside_ = false;
  return value->number == kUnset ? nullptr : value;
}

Interval Scope::total(const Expression& expression) {
  Number sum = 0;
  const bool is_known = for_each_turn(expression.loops, [&] {
    const Interval term = evaluate(expression.operands.front());
    const bool counts = expression.op == Op::count;
    sum = plus(sum, !counts                                                ? term.least
                    : term.least == evaluate(expression.operands[1]).least ? 1
                                                                           : 0);
    return term.is_point();
  });
  return is_known ? Interval{sum, sum} : Interval{};
}

Interval Scope::evaluate(const Expression& expression) {
  switch (expression.op) {
    case Op::constant:
      return {expression.number, expression.number};
    case Op::index: {
      const Number index = indexes[expression.number];
      return index == kUnset ? Interval{0, kEndless} : Interval{index, index};
    }
    case Op::slot: {
      if (const Value* value = find(expression)) return {value->number, value->number};
      return is_outside_ ? Interval{} : expression.range;
    }
    case Op::sum:
    case Op::count:
      return total(expression);
    default: {
      const Interval first = evaluate(expression.operands.front());
      return applied(expression.op, first,
                     expression.level() > 1 ? evaluate(expression.operands.back()) : first);
    }
  }
}

}  // namespace gridmax::constraints
