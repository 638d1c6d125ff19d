#include "judge/limits/terms.hpp"

#include <charconv>

#include "base/select.hpp"

namespace gridmax::constraints {
namespace {

struct Operator {
  std::string_view sign;
  int rank;
  Expression::Op op;
};
constexpr auto kOperators = std::to_array<Operator>({{"+", 0, Expression::Op::add},
                                                     {"-", 0, Expression::Op::subtract},
                                                     {"*", 1, Expression::Op::multiply},
                                                     {"/", 1, Expression::Op::divide},
                                                     {"%", 1, Expression::Op::remainder},
                                                     {"^", 2, Expression::Op::power}});

bool is_length(const Expression& slot) { return slot.text.starts_with("len("); }

Expression read_digits(Tokens& tokens) {
  const std::string digits = tokens.next();
  Number number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc())
    tokens.refuse({"{0} does not fit in 64 bits", "{0}<은/는> 64비트를 넘습니다"}, excerpt(digits));
  const std::string_view next = tokens.peek();
  if (next.size() < 2 || next.size() > 3 || next[0] != 'e' || !all(next.substr(1), is_digit))
    return constant(number);
  const Expression scale =
      combined(Expression::Op::power, {constant(10), constant(std::stoi(tokens.next().substr(1)))});
  return constant(times(number, scale.number));
}

}  // namespace

Expression TermReader::index(const std::string& name, const Tokens& tokens) {
  const auto at = std::find(indexes_.begin(), indexes_.end(), name) - indexes_.begin();
  if (at == kMostIndexes)
    tokens.refuse({"there are too many indexes and repeats", "첨자와 repeat이 너무 많습니다"});
  if (at == std::ssize(indexes_)) indexes_.push_back(name);
  return {.op = Expression::Op::index, .number = at, .text = name};
}

Expression TermReader::down_to(int level, Expression slot, const Tokens& tokens) {
  while (slot.level() < level)
    slot.operands.push_back(index(formatted("#level {}", slot.level()), tokens));
  return slot;
}

Expression TermReader::as_number(Expression expression, const Tokens& tokens) {
  if (expression.op != Expression::Op::slot || is_length(expression)) return expression;
  const Variable& variable = variable_of(expression);
  if (variable.kind == Kind::letter && expression.level() < variable.depth) {
    tokens.refuse({"{0} is a string; write len({0}) for its length",
                   "{0}<은/는> 문자열입니다. 길이는 len({0})처럼 적으세요"},
                  printable(expression.text));
  }
  return down_to(variable.depth, std::move(expression), tokens);
}

Expression TermReader::expression(Tokens& tokens) { return binary(tokens, 0); }

Expression TermReader::number(Tokens& tokens) { return as_number(expression(tokens), tokens); }

Expression TermReader::binary(Tokens& tokens, int rank) {
  Expression left;
  if (tokens.take("-")) {
    const Expression operand = as_number(binary(tokens, 2), tokens);
    left = combined(Expression::Op::subtract, {constant(0), operand}, '-' + operand.text);
  } else {
    left = atom(tokens);
  }
  if (tokens.take("!"))
    left = combined(Expression::Op::factorial, {as_number(left, tokens)}, left.text + '!');
  for (;;) {
    const auto* found = std::find_if(kOperators.begin(), kOperators.end(), [&](const auto& one) {
      return one.rank >= rank && tokens.take(one.sign);
    });
    if (found == kOperators.end()) return left;
    const Expression right = as_number(binary(tokens, std::min(found->rank + 1, 2)), tokens);
    const std::string_view gap = found->rank == 2 ? "" : " ";
    left = combined(found->op, {as_number(left, tokens), right},
                    formatted("{0}{1}{2}{1}{3}", left.text, gap, found->sign, right.text));
  }
}

Expression TermReader::atom(Tokens& tokens) {
  const std::string_view next = tokens.peek();
  if (!next.empty() && is_digit(next[0])) return read_digits(tokens);
  if (is_quoted(next)) {
    const std::vector<Number> letters = alphabet_of(next.substr(1, next.size() - 2));
    if (letters.size() != 1) tokens.refuse_next({"a single letter", "글자 하나"});
    return {.number = letters.front(), .text = tokens.next()};
  }
  if (tokens.take("(")) {
    Expression inner = number(tokens);
    tokens.expect(")");
    const bool is_plain = inner.op == Expression::Op::slot ||
                          (inner.op == Expression::Op::constant && inner.number >= 0);
    if (!is_plain) inner.text = '(' + inner.text + ')';
    return inner;
  }
  if (!is_name(next)) tokens.refuse_next({"a number or a name", "수나 이름"});
  if (tokens.peek(1) == "(") return call(tokens);
  const bool is_variable = any(variables_, [&](const Variable& one) { return one.name == next; });
  const bool is_index = open_brackets_ > 0 || next == "i" || next == "j";
  return !is_variable && is_index ? index(tokens.next(), tokens) : slot(tokens);
}

Expression TermReader::slot(Tokens& tokens) {
  if (!is_name(tokens.peek())) tokens.refuse_next({"a name", "이름"});
  const std::string name = tokens.next();
  const auto variable = std::find_if(variables_.begin(), variables_.end(),
                                     [&](const Variable& one) { return one.name == name; });
  if (variable == variables_.end())
    tokens.refuse({"the input has no '{0}'", "입력에 '{0}'<이/가> 없습니다"}, excerpt(name));
  Expression slot{
      .op = Expression::Op::slot, .number = variable - variables_.begin(), .text = name};
  for (const int repeat : variable->repeats)
    slot.operands.push_back({.op = Expression::Op::index, .number = repeat, .text = "#repeat"});
  while (tokens.take("[")) {
    if (slot.level() == variable->depth)
      tokens.refuse({"{0} is not a list", "{0}<은/는> 배열이 아닙니다"}, printable(slot.text));
    ++open_brackets_;
    slot.text += '[' + slot.operands.emplace_back(number(tokens)).text + ']';
    --open_brackets_;
    tokens.expect("]");
  }
  return slot;
}

Expression TermReader::call(Tokens& tokens) {
  using enum Expression::Op;
  const std::string name = tokens.next();
  tokens.expect("(");
  Expression result;
  if (name == "len") {
    result = this->slot(tokens);
    if (result.level() == variable_of(result).depth)
      tokens.refuse({"{0} has no length", "{0}에는 길이가 없습니다"}, printable(result.text));
    result.text = "len(" + result.text + ')';
  } else if (name == "sum" || name == "count") {
    Expression term = expression(tokens);
    const bool is_list = term.op == Expression::Op::slot && !is_length(term);
    result = {.op = name == "sum" ? sum : count, .text = name + '(' + term.text};
    result.loops = running_over(term, is_list ? variable_of(term).depth : 0, tokens);
    result.operands.push_back(term);
    if (name == "count") {
      tokens.expect(",");
      result.text += ", " + result.operands.emplace_back(number(tokens)).text;
    }
    result.text += ')';
  } else if (name == "abs") {
    const Expression operand = number(tokens);
    result = combined(absolute, {operand}, "abs(" + operand.text + ')');
  } else if (name == "min" || name == "max") {
    const Expression first = number(tokens);
    tokens.expect(",");
    const Expression second = number(tokens);
    result = combined(name == "min" ? least : most, {first, second},
                      formatted("{}({}, {})", name, first.text, second.text));
  } else {
    tokens.refuse({"'{0}' is not one of len, sum, count, min, max and abs",
                   "'{0}'<은/는> len, sum, count, min, max, abs 중 하나가 아닙니다"},
                  excerpt(name));
  }
  tokens.expect(")");
  return result;
}

void TermReader::add_loops(const Expression& expression, std::vector<Loop>& loops) const {
  const auto is_in = [](const std::vector<Loop>& some, Number index) {
    return any(some, [&](const Loop& one) { return one.index == index; });
  };
  if (!expression.loops.empty()) {
    std::vector<Loop> inner;
    for (const Expression& operand : expression.operands) add_loops(operand, inner);
    for (const Loop& loop : inner) {
      if (!is_in(expression.loops, loop.index) && !is_in(loops, loop.index)) loops.push_back(loop);
    }
    return;
  }
  for (int level = 0; level < expression.level(); ++level) {
    add_loops(expression.operands[level], loops);
    if (expression.op != Expression::Op::slot) continue;
    for_each_part(expression.operands[level], [&](const Expression& part) {
      if (part.op != Expression::Op::index || is_in(loops, part.number)) return;
      const std::vector<Expression>& given = variable_of(expression).lengths;
      Expression length = expression;
      length.operands.resize(level);
      length.text.clear();
      loops.push_back(
          {static_cast<int>(part.number), level < std::ssize(given) ? given[level] : length});
    });
  }
}

std::vector<Loop> TermReader::running_over(Expression& term, int level, const Tokens& tokens) {
  std::vector<Loop> outer;
  add_loops(term, outer);
  term = down_to(level, std::move(term), tokens);
  std::vector<Loop> loops = outer;
  add_loops(term, loops);
  if (loops.size() > outer.size()) return {loops.begin() + std::ssize(outer), loops.end()};
  const std::vector<Loop> named =
      those(loops, [&](const Loop& one) { return !indexes_[one.index].starts_with('#'); });
  if (loops.empty()) {
    tokens.refuse(
        {"{0} is a single value, and not a list", "{0}<은/는> 배열이 아니라 값 하나입니다"},
        printable(term.text));
  }
  return named.empty() ? std::vector{loops.back()} : named;
}

}  // namespace gridmax::constraints
