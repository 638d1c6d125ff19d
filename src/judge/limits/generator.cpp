#include "judge/limits/generator.hpp"

#include <set>

#include "base/select.hpp"
#include "gridmax/error.hpp"
#include "judge/limits/attempt.hpp"

namespace gridmax::constraints {

Recipe small_recipe(std::uint64_t seed) {
  Random random(seed);
  return {.seed = seed,
          .size = random.pick(std::array{2, 3, 4, 6, 8, 12}),
          .is_gentle = !random.one_in(5),
          .follows_example = random.one_in(6)};
}

std::vector<Recipe> plan_recipes(std::uint64_t seed, bool are_all_known) {
  using enum Style;
  constexpr int kSmall = 160;
  std::vector<Recipe> plan{{.size = 0, .style = lowest}, {.size = 1, .style = lowest}};
  for (int at = 0; at < kSmall; ++at) {
    plan.push_back({.size = 1 + at * at / 2000 + at / 16,
                    .is_gentle = at < kSmall / 2 || at % 2 == 0,
                    .follows_example = at % 8 == 7});
  }
  for (int at = 0; at < kSmall / 2 && !are_all_known; ++at)
    plan.push_back({.size = 1 + at % 6, .is_gentle = true, .follows_example = true});
  for (const Style style : {ends, near_highest, highest})
    plan.push_back({.size = 3, .style = style});
  for (const Number size : {40, 60, 100, 100, 150, 300, 1000, 3000}) plan.push_back({.size = size});
  for (const Style style : {random, highest, rising, lowest, falling, close, ends})
    plan.push_back({.size = kEndless, .style = style});
  for (const int side : {0, 1}) plan.push_back({.size = kEndless, .short_side = side});
  plan.push_back({.size = kEndless});
  for (std::uint64_t at = 0; at < plan.size(); ++at) plan[at].seed = scramble(seed) + at;
  return plan;
}

Phrase title_of(const Recipe& recipe) {
  if (recipe.follows_example) return {"an example's values, changed", "예제를 조금 바꾼 값"};
  if (!recipe.style) return {"mixed values", "여러 가지 값"};
  switch (*recipe.style) {
    case Style::highest:
    case Style::near_highest:
      return {"the highest values", "가장 큰 값"};
    case Style::lowest:
      return {"the lowest values", "가장 작은 값"};
    case Style::rising:
      return {"rising values", "오름차순 값"};
    case Style::falling:
      return {"falling values", "내림차순 값"};
    case Style::ends:
      return {"extreme values", "양 끝의 값"};
    case Style::close:
      return {"many equal values", "중복이 많은 값"};
    default:
      return {"random values", "무작위 값"};
  }
}

Generator::Generator(const Constraints& limits, std::span<const std::string> given)
    : constraints(limits), bounds(limits), is_size(limits.variables.size()) {
  const auto mark_sizes = [&](const Expression& expression) {
    for_each_part(expression, [&](const Expression& part) {
      if (part.op != Expression::Op::slot) return;
      const Variable& variable = limits.variables[part.number];
      if (std::ssize(variable.repeats) == variable.depth) is_size[part.number] = true;
    });
  };
  for (int at = 0; at < std::ssize(limits.variables); ++at) {
    const Variable& variable = limits.variables[at];
    const Interval width = variable.word_level() == 2 ? bounds.range(at, {kAnyPlace}) : Interval{};
    has_tuples_.push_back(variable.repeats.empty() && width.is_point() && width.most <= 8);
    std::for_each(variable.lengths.begin(), variable.lengths.end(), mark_sizes);
    for (int level = 0; level <= variable.depth && std::ssize(variable.repeats) < variable.depth;
         ++level) {
      for (const Bound& bound : bounds.on(at, level)) {
        if (bound.side == Bound::Side::most) mark_sizes(bound.limit);
      }
    }
  }
  for (const Rule& rule : limits.rules) {
    if (rule.is_graph()) mark_sizes(rule.terms.back());
  }
  settle_order();
  for (const std::string& input : given) {
    try {
      examples.push_back(read_values(limits, input));
    } catch (const Error&) {
      continue;
    }
    std::vector<Number> place;
    for (int at = 0; at < std::ssize(limits.variables); ++at) note(at, examples.back()[at], place);
  }
}

Number Generator::column_of(int variable, const std::vector<Number>& place) const {
  return has_tuples_[variable] && place.size() > 1 ? place[1] : kAnyPlace;
}

void Generator::note(int variable, const Value& value, std::vector<Number>& place) {
  if (std::ssize(place) == constraints.variables[variable].depth)
    return seen[{variable, column_of(variable, place)}].push_back(value.number);
  for (Number at = 0; at < value.number; ++at) {
    place.push_back(at);
    note(variable, value.items[at], place);
    place.pop_back();
  }
}

// Where two bound each other, the one that the input has first is first.
void Generator::settle_order() {
  const auto count = static_cast<int>(constraints.variables.size());
  std::vector<std::set<Number>> needs(count);
  for (int at = 0; at < count; ++at) {
    const auto need = [&](const Expression& part) {
      if (part.op == Expression::Op::slot) needs[at].insert(part.number);
    };
    const Variable& variable = constraints.variables[at];
    for (const Expression& length : variable.lengths) for_each_part(length, need);
    for (const Bound& bound : bounds.on(at, static_cast<int>(variable.repeats.size()))) {
      if (bound.side == Bound::Side::most) for_each_part(bound.limit, need);
    }
    for (const Rule& rule : constraints.rules) {
      const bool has_list = rule.type == Rule::Type::member || rule.type == Rule::Type::stranger;
      if (has_list && rule.terms.front().number == at) need(rule.terms.back());
    }
  }
  std::set<Number> left;
  for (int at = 0; at < count; ++at) left.insert(at);
  while (!left.empty()) {
    auto next = std::find_if(left.begin(), left.end(), [&](Number one) {
      return all(needs[one], [&](Number other) {
        return !left.contains(other) || (other >= one && needs[other].contains(one));
      });
    });
    if (next == left.end()) next = left.begin();
    order.push_back(static_cast<int>(*next));
    left.erase(next);
  }
}

std::optional<Generated> Generator::make(Recipe recipe) const {
  constexpr int kMostAttempts = 60;
  for (int attempt = 1; attempt <= kMostAttempts; ++attempt) {
    Attempt one(*this, recipe);
    if (one.succeeds()) {
      std::string input = write_values(constraints, one.values());
      // Text can say other than was meant, as a test that looks like the closing line does.
      if (constraints.is_function() ? !objection(constraints, one.values())
                                    : !objection(constraints, input))
        return Generated{std::move(input), one.is_at_limits()};
    }
    recipe.seed = scramble(recipe.seed + 1);
    if (recipe.style && attempt > 1) recipe.style = Style::random;
    if (one.largest_size() > (attempt > 2 ? 30 : 20'000)) recipe.size = one.largest_size() / 3;
    if (recipe.size < 4 && attempt % 8 == 0) ++recipe.size;
  }
  return std::nullopt;
}

}  // namespace gridmax::constraints
