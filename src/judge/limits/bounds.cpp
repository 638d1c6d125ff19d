#include "judge/limits/bounds.hpp"

#include <set>

#include "base/refuse.hpp"
#include "base/select.hpp"

namespace gridmax::constraints {
namespace {

using Side = Bound::Side;

Expression shifted(const Expression& expression, Number by) {
  return by == 0 ? expression : combined(Expression::Op::add, {expression, constant(by)});
}

Side opposite(Side side) {
  return side == Side::least ? Side::most : side == Side::most ? Side::least : side;
}

std::vector<Number> path_of(const Expression& slot) {
  std::vector<Number> path;
  for (const Expression& one : slot.operands)
    path.push_back(one.op == Expression::Op::constant ? one.number : kAnyPlace);
  return path;
}

// Whether what is said of `slot` is said of every place on the path.
bool covers(const Expression& slot, int variable, const std::vector<Number>& path) {
  if (slot.number != variable || slot.operands.size() != path.size()) return false;
  unsigned used = 0;
  for (std::size_t at = 0; at < path.size(); ++at) {
    const Expression& one = slot.operands[at];
    if (one.op == Expression::Op::constant && one.number == path[at]) continue;
    if (one.op != Expression::Op::index || (used >> one.number & 1U) != 0) return false;
    used |= 1U << one.number;
  }
  return true;
}

bool is_same(const Expression& one, const Expression& other) {
  return one.op == other.op && one.number == other.number &&
         std::equal(one.operands.begin(), one.operands.end(), other.operands.begin(),
                    other.operands.end(), is_same);
}

bool mentions(const Expression& expression, const Expression& slot) {
  return is_same(expression, slot) ||
         any(expression.operands, [&](const Expression& one) { return mentions(one, slot); });
}

std::string term_at(const Variable& variable, const std::vector<Number>& path) {
  std::string term = variable.name;
  for (std::size_t at = variable.repeats.size(); at < path.size(); ++at) {
    term += path[at] == kAnyPlace ? formatted("[{}]", "ijpqrw"[at - variable.repeats.size()])
                                  : formatted("[{}]", path[at]);
  }
  return term;
}

}  // namespace

Bounds::Bounds(const Constraints& constraints) : constraints_(constraints) {
  for (const Variable& variable : constraints.variables) by_slot_.emplace_back(variable.depth + 1);
  for (const Rule& rule : constraints.rules) {
    if (rule.alternatives.size() != 1) continue;
    for (const Comparison& one : rule.alternatives.front()) add(one);
  }
  add_chained();
  for (const Rule& rule : constraints.rules) add_implied(rule);
  settle_ranges();
}

void Bounds::add(const Comparison& comparison) {
  using enum Comparison::Relation;
  const auto& [left, relation, right] = comparison;
  if (relation == equal && left.op == Expression::Op::remainder && right.text == "0")
    return solve(left.operands.front(), Side::multiple, left.operands.back());
  const Side side = relation == unequal ? Side::unlike : Side::most;
  solve(left, side, shifted(right, relation == less ? -1 : 0));
  solve(right, opposite(side), shifted(left, relation == less ? 1 : 0));
  if (relation != equal) return;
  solve(left, Side::least, right);
  solve(right, Side::most, left);
}

// A factor is taken to be positive. Where it is not, the validator has the last word.
void Bounds::solve(const Expression& side, Side which, const Expression& limit) {
  using enum Expression::Op;
  if (side.op == slot) return by_slot_[side.number][side.level()].push_back({side, which, limit});
  if (side.op == sum || side.op == count) return totals_.push_back({side, which, limit});
  if (which == Side::multiple) return;
  if (side.op == absolute && which == Side::most) {
    solve(side.operands[0], which, limit);
    solve(side.operands[0], Side::least, combined(subtract, {constraints::constant(0), limit}));
  }
  if (side.level() != 2) return;
  for (const int at : {0, 1}) {
    const Expression& one = side.operands[at];
    const Expression& other = side.operands[1 - at];
    if (side.op == Expression::Op::add) solve(one, which, combined(subtract, {limit, other}));
    if (side.op == subtract && at == 0)
      solve(one, which, combined(Expression::Op::add, {limit, other}));
    if (side.op == subtract && at == 1)
      solve(one, opposite(which), combined(subtract, {other, limit}));
    if (side.op == multiply && which == Side::most)
      solve(one, which, combined(divide, {limit, other}));
    if (side.op == multiply && which == Side::least)
      solve(one, which, shifted(combined(divide, {shifted(limit, -1), other}), 1));
  }
}

// From `u < v` and `v <= n`, that `u <= n - 1`.
void Bounds::add_chained() {
  constexpr std::size_t kMostForSlot = 12;
  const auto direct = by_slot_;
  for (auto& levels : by_slot_) {
    for (std::vector<Bound>& bounds : levels) {
      const std::size_t most = bounds.size() + kMostForSlot;
      for (std::size_t at = 0; at < bounds.size(); ++at) {
        const auto [of, side, limit] = Bound(bounds[at]);
        const bool is_shifted =
            limit.op == Expression::Op::add && limit.operands[1].op == Expression::Op::constant;
        const Expression& link = is_shifted ? limit.operands[0] : limit;
        if (link.op != Expression::Op::slot || side > Side::most) continue;
        for (const Bound& next : direct[link.number][link.level()]) {
          if (next.side == side && is_same(next.of, link) && !mentions(next.limit, of) &&
              next.limit.op != Expression::Op::constant && bounds.size() < most)
            bounds.push_back(
                {of, side, shifted(next.limit, is_shifted ? limit.operands[1].number : 0)});
        }
      }
    }
  }
}

// How many rows there can be.
void Bounds::add_implied(const Rule& rule) {
  using enum Expression::Op;
  using enum Comparison::Relation;
  if (rule.running.size() != 1) return;
  const Expression& rows = rule.running.front().length;
  if (rule.is_graph()) {
    const Expression span = combined(subtract, {rule.terms[3], rule.terms[2]});
    const Expression pairs =
        combined(divide, {combined(multiply, {span, shifted(span, 1)}), constraints::constant(2)});
    return this->add(rule.type == Rule::Type::simple
                         ? Comparison{rows, at_most, pairs}
                         : Comparison{span, rule.type == Rule::Type::tree ? equal : at_most, rows});
  }
  const Expression& term = rule.terms.front();
  if (rule.type != Rule::Type::distinct || rule.terms.size() > 1 ||
      term.level() < constraints_.variables[term.number].depth)
    return;
  const std::vector<Bound> bounds =
      those(on(static_cast<int>(term.number), term.level()), [&](const Bound& one) {
        return covers(one.of, static_cast<int>(term.number), path_of(term)) &&
               !mentions(one.limit, term.operands.back()) && !mentions(one.limit, rows);
      });
  for (const Bound& low : bounds) {
    for (const Bound& high : bounds) {
      if (low.side == Side::least && high.side == Side::most)
        this->add({rows, at_most, shifted(combined(subtract, {high.limit, low.limit}), 1)});
    }
  }
}

void Bounds::settle_ranges() {
  constexpr int kRounds = 5;
  const auto settle = [&](Bound& bound) {
    for_each_part(bound.limit, [&](Expression& part) {
      if (part.op == Expression::Op::slot)
        part.range = range(static_cast<int>(part.number), path_of(part));
    });
  };
  for (int round = 0; round < kRounds; ++round) {
    for (auto& levels : by_slot_) {
      for (auto& bounds : levels) std::for_each(bounds.begin(), bounds.end(), settle);
    }
  }
  std::for_each(totals_.begin(), totals_.end(), settle);
}

Interval Bounds::range(int variable, const std::vector<Number>& path) const {
  const Variable& about = constraints_.variables[variable];
  const Values none(constraints_.variables.size());
  Scope scope(none);
  const bool is_length = std::ssize(path) < about.depth;
  Interval range{is_length ? 0 : -kEndless};
  if (!is_length && about.kind == Kind::truth) range = {0, 1};
  for (const auto& [of, side, limit] : on(variable, static_cast<int>(path.size()))) {
    if (!covers(of, variable, path)) continue;
    if (side == Side::least) range.least = std::max(range.least, scope.evaluate(limit).least);
    if (side == Side::most) range.most = std::min(range.most, scope.evaluate(limit).most);
  }
  for (const auto& [of, side, limit] : totals_) {
    if (of.op == Expression::Op::sum && side == Side::most && range.least >= 0 &&
        of.operands[0].op == Expression::Op::slot && covers(of.operands[0], variable, path))
      range.most = std::min(range.most, scope.evaluate(limit).most);
  }
  for (const Rule& rule : constraints_.rules) {
    if (is_length || rule.type != Rule::Type::choice || !covers(rule.terms[0], variable, path))
      continue;
    range = {std::max(range.least, rule.choices.front().number),
             std::min(range.most, rule.choices.back().number)};
  }
  return range;
}

bool Bounds::is_chosen(int variable, const std::vector<Number>& path) const {
  return any(constraints_.rules, [&](const Rule& rule) {
    return (rule.type == Rule::Type::choice || rule.type == Rule::Type::member ||
            rule.type == Rule::Type::pattern) &&
           covers(rule.terms.front(), variable, path);
  });
}

void Bounds::add_gaps(int variable, std::vector<Number> path, std::vector<Gap>& gaps) const {
  constexpr Number kMostColumns = 12;
  const Variable& about = constraints_.variables[variable];
  if (is_chosen(variable, path)) return;
  const Interval all = range(variable, path);
  const std::string term = term_at(about, path);
  if (std::ssize(path) == about.depth) {
    if (about.kind == Kind::letter) {
      if (all.is_point()) return;
      path.pop_back();
      return gaps.push_back({variable, path, term_at(about, path), Gap::Lack::letters});
    }
    if (all.least == -kEndless) gaps.push_back({variable, path, term, Gap::Lack::least});
    // 2^63 - 1 is a limit too.
    const auto is_given = [&](const Bound& one) {
      return one.side == Side::most && one.limit.op == Expression::Op::constant &&
             covers(one.of, variable, path);
    };
    if (all.most == kEndless && !any(on(variable, about.depth), is_given))
      gaps.push_back({variable, path, term, Gap::Lack::most});
    return;
  }
  if (path.size() >= about.lengths.size() && all.most == kEndless)
    gaps.push_back({variable, path, "len(" + term + ')', Gap::Lack::most});
  const std::size_t before = gaps.size();
  path.push_back(kAnyPlace);
  add_gaps(variable, path, gaps);
  // A short row of one length is a tuple, whose columns may each have their own limits.
  const bool is_tuple = all.is_point() && all.most <= kMostColumns &&
                        std::ssize(path) >= about.word_level() && gaps.size() > before;
  if (!is_tuple) return;
  std::vector<Gap> by_column;
  for (path.back() = 0; path.back() < all.most; ++path.back()) add_gaps(variable, path, by_column);
  const bool is_table_row = std::ssize(path) == 2 && about.word_level() == 2;
  if (!is_table_row && by_column.size() == (gaps.size() - before) * all.most) return;
  gaps.resize(before);
  append(gaps, by_column);
}

std::vector<Gap> Bounds::gaps() const {
  std::vector<Gap> gaps;
  for (int variable = 0; variable < std::ssize(by_slot_); ++variable) add_gaps(variable, {}, gaps);
  return gaps;
}

void require_complete(const Constraints& constraints, std::string_view file) {
  const Bounds bounds(constraints);
  const auto place = [&](int variable) {
    const int line = constraints.variables[variable].line;
    return printable(file) + (line > 0 ? formatted(":{}", line) : "");
  };
  for (const Gap& gap : bounds.gaps()) {
    throw error(gap.lack == Gap::Lack::letters
                    ? Phrase{"{0}: say which letters {1} may have, as in: {1} in \"a-z\"",
                             "{0}: {1}에 올 수 있는 글자를 적어 주세요. 예: {1} in \"a-z\""}
                : gap.lack == Gap::Lack::least
                    ? Phrase{"{0}: {1} has no lower limit", "{0}: {1}의 최솟값이 없습니다"}
                    : Phrase{"{0}: {1} has no upper limit", "{0}: {1}의 최댓값이 없습니다"},
                place(gap.variable), printable(gap.term));
  }
  for (int variable = 0; variable < std::ssize(constraints.variables); ++variable) {
    const Variable& about = constraints.variables[variable];
    for (std::vector<Number> path; std::ssize(path) <= about.depth; path.push_back(kAnyPlace)) {
      if (const Interval range = bounds.range(variable, path); range.least <= range.most) continue;
      throw error(
          {"{0}: the limits leave no value for {1}", "{0}: 제한을 모두 지키는 {1}의 값이 없습니다"},
          place(variable), printable(term_at(about, path)));
    }
  }
}

}  // namespace gridmax::constraints
