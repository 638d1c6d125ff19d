#include "judge/limits/styles.hpp"

#include <algorithm>
#include <numeric>

#include "base/key_set.hpp"

namespace gridmax::constraints {
namespace {

// What they share, or else as wide a part at the nearer end of `range`.
Interval within(Interval wanted, Interval range) {
  const Number width = plus(wanted.most, -wanted.least);
  if (wanted.most <= range.least)
    return {range.least, std::min(range.most, plus(range.least, width))};
  if (wanted.least >= range.most)
    return {std::max(range.least, plus(range.most, -width)), range.most};
  return {std::max(wanted.least, range.least), std::min(wanted.most, range.most)};
}

Number spread_over(Random& random, Interval range) {
  const Number anchor = std::clamp<Number>(0, range.least, range.most);
  const Number reach = std::max(plus(range.most, -anchor), plus(anchor, -range.least));
  int bits = 1;
  while (bits < 62 && reach >> bits != 0) ++bits;
  const Number step = Number{1} << random.between(1, bits);
  return between(random, within({plus(anchor, -step), plus(anchor, step)}, range));
}

// Digits and squares go wrong at round numbers.
Number round_number(Random& random, Interval range) {
  const Number near = spread_over(random, range);
  const Number base = random.pick(std::array{2, 10, 10, 3});
  Number round = 1;
  while (round <= near / base) round *= base;
  if (random.one_in(3)) {
    for (round = 1; round < 3'000'000'000 && round * round * 4 < near;) round *= 2;
    round += between(random, {0, round / 2});
    round = times(round, round);
  }
  return plus(round, random.pick(std::array{-1, 0, 0, 1}));
}

}  // namespace

Number between(Random& random, Interval range) {
  const auto least = static_cast<std::uint64_t>(range.least);
  return static_cast<Number>(least +
                             random.next() % (static_cast<std::uint64_t>(range.most) - least + 1));
}

Number draw(Random& random, const Taste& taste, Interval range, double progress) {
  const auto kept = [&](Number number) { return std::clamp(number, range.least, range.most); };
  const Interval close = within({-taste.width, taste.width}, range);
  const auto one_of_few = [&](int which) {
    Random chooser(taste.salt + which);
    return between(chooser, taste.salt % 2 == 0 ? range : within(taste.usual, range));
  };
  switch (taste.style) {
    case Style::close:
      return between(random, close);
    case Style::usual:
      return between(random, within(taste.usual, range));
    case Style::random:
      return between(random, range);
    case Style::spread:
      return random.one_in(3) ? kept(round_number(random, range)) : spread_over(random, range);
    case Style::ends:
      return kept(random.pick(std::array{range.least, range.least, plus(range.least, 1), Number{0},
                                         plus(range.most, -1), range.most, range.most}));
    case Style::few:
      return one_of_few(random.between(0, 2));
    case Style::mostly:
      return random.one_in(5) ? between(random, within(taste.usual, range)) : one_of_few(0);
    case Style::near_highest:
      return between(random, {kept(plus(range.most, -taste.width)), range.most});
    case Style::highest:
      return range.most;
    case Style::lowest:
      return range.least;
    default: {
      constexpr Number kSteps = 1 << 22;
      const Number span = plus(range.most, -range.least);
      const auto done = static_cast<Number>(progress * kSteps);
      const Number gone = span / kSteps * done + span % kSteps * done / kSteps;
      return kept(taste.style == Style::rising ? plus(range.least, gone) : plus(range.most, -gone));
    }
  }
}

std::vector<std::pair<Number, Number>> draw_graph(Random& random, const GraphPlan& plan,
                                                  Style style) {
  const bool is_path = style == Style::lowest || style == Style::rising;
  const bool is_star = style == Style::highest || style == Style::falling;
  const bool is_in_order = style == Style::rising || style == Style::highest;
  std::vector<std::pair<Number, Number>> edges;
  KeySet taken;
  const auto add = [&](Number from, Number to) {
    const std::uint64_t key = scramble(std::min(from, to)) + std::max(from, to);
    if (from != to && (!plan.is_simple || taken.insert(key))) edges.emplace_back(from, to);
  };
  if (plan.is_connected || is_path || is_star) {
    std::vector<Number> names(std::min(plan.vertices, plan.edges + 1));
    std::iota(names.begin(), names.end(), 0);
    if (!is_in_order) random.shuffle(names);
    const Number reach = is_path ? 1 : random.pick(std::array<Number, 3>{2, kEndless, kEndless});
    for (Number at = 1; at < std::ssize(names); ++at)
      add(names[is_star ? 0 : between(random, {at - std::min(at, reach), at - 1})], names[at]);
  }
  for (Number tries = 30 * plan.edges + 50; std::ssize(edges) < plan.edges && tries > 0; --tries) {
    const Number from = between(random, {0, plan.vertices - 1});
    add(from, between(random, {0, plan.vertices - 1}));
  }
  if (is_in_order) return edges;
  random.shuffle(edges);
  for (auto& [from, to] : edges) {
    if (random.one_in(2)) std::swap(from, to);
  }
  return edges;
}

}  // namespace gridmax::constraints
