#include "judge/input/grow.hpp"

#include <set>
#include <utility>

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/input/explorer.hpp"

namespace gridmax::format {
namespace {

using Values = std::vector<std::int64_t>;

/// Chooses the cases to make, at the sizes that an Explorer finds.
class Planner {
 public:
  Planner(const Format& format, const Blueprint& small, const Validator& objects,
          std::int64_t most_bytes)
      : format_(format),
        objects_(objects),
        small_(small),
        explorer_(format, small, objects, most_bytes) {}

  Growth growth() {
    using enum Style;
    Blueprint one_test = small_;
    for (const int id : sizes_.of_tests) explorer_.pin_if_allowed(one_test, id, 1);
    Blueprint largest_test = explorer_.raised_together(one_test);
    if (explorer_.reach() != Growth::Reach::unknown) explorer_.raise_quotas(largest_test);
    Blueprint largest = largest_test;
    for (const int id : sizes_.of_tests) explorer_.raise(largest, id);
    const Growth::Reach reach = explorer_.reach();
    largest.is_at_limits = reach == Growth::Reach::limits;
    const Style surest = explorer_.surest_style();
    Blueprint crowded = largest;
    crowded.is_crowded = thin_out(largest);
    thin_out(largest_test);

    Blueprint least = small_;
    for (const int id : sizes_.all)
      explorer_.pin_if_allowed(least, id, 1) || explorer_.pin_if_allowed(least, id, 2);
    add(least, {low, high, extreme});
    const bool has_grown = is_larger(largest, small_, 1);
    add(has_grown ? small_ : largest,
        {low, high, extreme, extreme, extreme, random, random, random, rising, falling});
    if (is_larger(largest, small_, 20)) add(shrunk(largest, 10), {random, extreme});
    // With every test at its largest, a reference may be too slow.
    if (is_larger(largest, largest_test, 2) && is_larger(largest_test, small_, 2))
      add(largest_test, {random, high, rising});
    if (has_grown) {
      add(largest, {random, high, low, rising, falling, extreme, usual, copied});
      if (has_signed_list(largest)) add(largest, {zero});
      if (has_grid_of_heights(largest)) add(largest, {winding, unwinding});
      if (has_grid_of_many_letters()) add(largest, {diagonal});
      if (has_grid_of_few_values()) add(largest, {high_walls, low_walls});
      if (has_tree()) add(largest, {tangled});
      add_pairs_of_commands(largest);
      add_trees(largest);
      add_simple_graph(largest);
    }
    for_each_node(format_.grammar, [&](const Node& node) { add_signs(one_test, node); });
    for (const int id : sizes_.all) {
      if (sizes_.all.size() == 1 || explorer_.loose_counts().contains(id)) continue;
      Blueprint lopsided = one_test;
      explorer_.raise(lopsided, id);
      const bool is_new = lopsided.nodes[id].pinned > 2 * largest.nodes[id].pinned.value_or(0);
      if (is_new && plan_.size() + 3 < kMostBlueprints)
        add(lopsided, {explorer_.surest_style(), extreme, rising});
    }
    if (crowded.is_crowded) add(crowded, {surest});
    return {plan_, reach, reach == Growth::Reach::unknown || surest == copied};
  }

  /// Whether the largest inputs were accepted with values at random, and not just with even ones.
  [[nodiscard]] bool may_mix_values() const {
    return explorer_.surest_style() == Style::random || explorer_.surest_style() == Style::usual;
  }

 private:
  // Down to as many tests as a right solution must cope with. Returns whether it had more.
  bool thin_out(Blueprint& blueprint) const {
    constexpr std::int64_t kMostTests = 1000;
    constexpr int kOneIn = 20;
    bool had_more = false;
    for (const int id : explorer_.loose_counts()) {
      const std::int64_t count = blueprint.nodes[id].pinned.value_or(0);
      const std::int64_t fewer =
          std::max(std::min(count / kOneIn, kMostTests), format_.traits[id].most);
      if (fewer >= count) continue;
      explorer_.set_size(blueprint, id, fewer);
      blueprint.is_at_limits = false;
      had_more = true;
    }
    return had_more;
  }

  // Then neither end of the range makes sums agree, as zeros do.
  [[nodiscard]] bool has_signed_list(const Blueprint& blueprint) const {
    return any_node(format_.grammar, [&](const Node& node) {
      const Domain& domain = blueprint.nodes[node.id];
      return format_.traits[node.id].is_listed && domain.least < -1 && domain.most > 0;
    });
  }

  // With values enough for a long climb.
  [[nodiscard]] bool has_grid_of_heights(const Blueprint& blueprint) const {
    constexpr std::int64_t kLeastValues = 1000;
    return any(format_.cells_of_grids(), [&](const Node* cell) {
      return blueprint.nodes[cell->id].most - blueprint.nodes[cell->id].least >= kLeastValues;
    });
  }

  [[nodiscard]] bool has_grid_of_many_letters() const {
    constexpr std::size_t kLeastLetters = 16;
    return any(format_.cells_of_grids(), [&](const Node* cell) {
      return cell->kind == Node::Kind::letter && seen_at(*cell).size() >= kLeastLetters;
    });
  }

  // So that one of them may be a wall.
  [[nodiscard]] bool has_grid_of_few_values() const {
    return any(format_.cells_of_grids(), [&](const Node* cell) {
      const std::size_t count = seen_at(*cell).size();
      return count > 1 && count <= kMostSymbols && !format_.traits[cell->id].is_symmetric;
    });
  }

  [[nodiscard]] std::set<std::int64_t> seen_at(const Node& node) const {
    const Values& seen = format_.traits[node.id].values;
    return {seen.begin(), seen.end()};
  }

  [[nodiscard]] bool has_tree() const {
    return any_node(format_.grammar, [&](const Node& table) {
      const Traits& traits = format_.traits[table.id];
      return traits.is_connected && table.count.of == traits.vertices;
    });
  }

  // A graph with all of its edges has no long path.
  void add_trees(Blueprint blueprint) {
    for (const int id : sizes_.all) {
      const int vertices = format_.traits[id].vertices;
      if (vertices == kNone || blueprint.nodes[id].pinned < blueprint.nodes[vertices].pinned ||
          !blueprint.nodes[vertices].pinned || id == vertices)
        continue;
      blueprint.nodes[id].pinned = *blueprint.nodes[vertices].pinned - 1;
      blueprint.is_at_limits = false;
      return add(blueprint, {Style::low, Style::random, Style::far});
    }
  }

  // The validator may let an edge come twice where the reference does not expect it to.
  void add_simple_graph(Blueprint blueprint) {
    for (const int id : sizes_.all) {
      const Traits& traits = format_.traits[id];
      if (traits.vertices == kNone || !traits.has_distinct_rows || blueprint.nodes[id].is_bounded)
        continue;
      blueprint.nodes[id].is_bounded = true;
      blueprint.is_at_limits = false;
      return add(blueprint, {Style::random});
    }
  }

  // An even mix of commands keeps a list short and a cursor still, where two of them alone do not.
  void add_pairs_of_commands(Blueprint blueprint) {
    constexpr std::size_t kMostBranches = 4;
    std::size_t branches = 0;
    for_each_node(format_.grammar, [&](const Node& node) {
      if (node.kind == Node::Kind::choice) branches = std::min(node.body.size(), kMostBranches);
    });
    for (std::size_t one = 0; one < branches; ++one) {
      for (std::size_t other = one + (branches > 2 ? 1 : 0); other < branches; ++other) {
        blueprint.branches = 1U << one | 1U << other;
        add(blueprint, {Style::random});
        if (one == other) add(blueprint, {Style::rising});
      }
    }
  }

  // Signs among letters may be an editor's keys, and an even mix of those keeps its cursor still.
  void add_signs(Blueprint blueprint, const Node& word) {
    constexpr std::size_t kMostSigns = 3;
    if (word.kind != Node::Kind::letters || !word.count.is_free) return;
    std::set<std::int64_t> signs = seen_at(word.body.front());
    if (!any(signs, is_letter)) return;
    std::erase_if(signs, is_word_byte);
    if (signs.empty() || signs.size() > kMostSigns || plan_.size() + 4 > kMostBlueprints) return;
    explorer_.raise(blueprint, word.id);
    for (const std::int64_t sign : signs) {
      blueprint.sign = static_cast<char>(sign);
      add(blueprint, {Style::one_sign});
    }
  }

  [[nodiscard]] bool is_larger(const Blueprint& one, const Blueprint& other, int factor) const {
    return any(sizes_.all, [&](int id) {
      return one.nodes[id].pinned > factor * other.nodes[id].pinned.value_or(0);
    });
  }

  [[nodiscard]] Blueprint shrunk(Blueprint blueprint, int divisor) const {
    for (const int id : sizes_.all) {
      auto& size = blueprint.nodes[id].pinned;
      if (size) size = std::max(*size / divisor, std::min(*size, format_.traits[id].most));
    }
    blueprint.is_at_limits = false;
    return blueprint;
  }

  // A small input tells, and is far quicker to write and to refuse than a large one.
  [[nodiscard]] bool may_repeat_values(Style style) const {
    using enum Style;
    if (style != high && style != low && style != far && style != zero) return false;
    const auto is_accepted = [&](bool repeats_values) {
      Blueprint tried = small_;
      tried.style = style;
      tried.repeats_values = repeats_values;
      const auto input = compose(format_, tried);
      return input && !objects_(*input);
    };
    return is_accepted(true) || !is_accepted(false);
  }

  // The first of each style has the seed that the limits were found with.
  void add(Blueprint blueprint, std::initializer_list<Style> styles) {
    std::map<Style, std::uint64_t> uses;
    for (const Style style : styles) {
      blueprint.style = style;
      blueprint.repeats_values = may_repeat_values(style);
      blueprint.seed = small_.seed + 100 * uses[style]++;
      plan_.push_back(blueprint);
    }
  }

  const Format& format_;
  const Validator& objects_;
  Blueprint small_;
  Explorer explorer_;
  Sizes sizes_ = sizes_of(format_);
  std::vector<Blueprint> plan_;
};

}  // namespace

std::optional<Blueprint> find_ranges(const Format& format, const Validator& objects) {
  constexpr std::int64_t kMostBytes = 200'000'000;
  Explorer explorer(format, blueprint_of(format), objects, kMostBytes);
  if (auto ranges = explorer.ranges()) return ranges;
  return explorer.with_least_quotas() ? explorer.ranges() : std::nullopt;
}

Growth plan_growth(const Format& format, const Blueprint& ranges, const Validator& objects,
                   std::int64_t most_bytes) {
  Planner plain(format, ranges, objects, most_bytes);
  Growth growth = plain.growth();
  if (!growth.lacks_a_rule && plain.may_mix_values()) return growth;
  // The rule may be that a grid has only so many of some value.
  const auto start = Explorer(format, ranges, objects, most_bytes).with_least_quotas();
  if (!start) return growth;
  Growth sparse = Planner(format, *start, objects, most_bytes).growth();
  const auto has_quotas = [](const Domain& one) { return !one.quotas.empty(); };
  const bool is_better = !sparse.lacks_a_rule && all(sparse.plan, [&](const Blueprint& one) {
    return any(one.nodes, has_quotas);
  });
  return is_better ? sparse : growth;
}

std::optional<std::string> realise(const Format& format, Blueprint blueprint,
                                   const Validator& objects) {
  do {
    if (auto input = compose(format, blueprint); input && !objects(*input)) return input;
  } while (std::exchange(blueprint.repeats_values, false));
  return std::nullopt;
}

}  // namespace gridmax::format
