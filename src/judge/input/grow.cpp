#include "judge/input/grow.hpp"

#include <set>
#include <utility>

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/input/limit_search.hpp"
#include "judge/input/sizes.hpp"

namespace gridmax::format {
namespace {

using Values = std::vector<std::int64_t>;

// To within 1, since a value may have been moved to keep it odd or even.
bool has_about(std::string_view input, std::int64_t value) {
  std::string text(input);  // perhaps of JSON
  std::replace_if(
      text.begin(), text.end(), [](char one) { return one == '[' || one == ',' || one == ']'; },
      ' ');
  return any(words(text), [&](std::string_view token) {
    const auto number = number_in(token);
    return number && std::abs(*number - value) <= 1;
  });
}

/// Asks the validator how far values and sizes may go.
class Explorer {
 public:
  Explorer(const Format& format, Blueprint small, const Validator& objects, std::int64_t most_bytes)
      : format_(format), objects_(objects), bytes_left_(most_bytes), small_(std::move(small)) {}

  std::optional<Blueprint> ranges() {
    if (!find_start()) return std::nullopt;
    for_each_node(format_.grammar, [&](const Node& node) {
      const Traits& traits = format_.traits[node.id];
      if (node.kind == Node::Kind::number && traits.was_seen() && !traits.is_count) widen(node.id);
    });
    return small_;
  }

  Growth growth() {
    using enum Style;
    Blueprint one_test = small_;
    for (const int id : sizes_.of_tests) pin_if_allowed(one_test, id, 1);
    Blueprint largest_test = raised_together(one_test);
    Blueprint largest = largest_test;
    for (const int id : sizes_.of_tests) raise(largest, id);
    const Growth::Reach reach = reach_;
    largest.is_at_limits = reach == Growth::Reach::limits;
    const Style surest = styles_.front();
    Blueprint crowded = largest;
    crowded.is_crowded = thin_out(largest);
    thin_out(largest_test);

    Blueprint least = small_;
    for (const int id : sizes_.all) pin_if_allowed(least, id, 1) || pin_if_allowed(least, id, 2);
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
      if (sizes_.all.size() == 1 || loose_counts_.contains(id)) continue;
      Blueprint lopsided = one_test;
      raise(lopsided, id);
      const bool is_new = lopsided.nodes[id].pinned > 2 * largest.nodes[id].pinned.value_or(0);
      if (is_new && plan_.size() + 3 < kMostBlueprints)
        add(lopsided, {styles_.front(), extreme, rising});
    }
    if (crowded.is_crowded) add(crowded, {surest});
    return {plan_, reach, reach == Growth::Reach::unknown || surest == copied};
  }

 private:
  // Down to as many tests as a right solution must cope with. Returns whether it had more.
  bool thin_out(Blueprint& blueprint) const {
    constexpr std::int64_t kMostTests = 1000;
    constexpr int kOneIn = 20;
    bool had_more = false;
    for (const int id : loose_counts_) {
      const std::int64_t count = blueprint.nodes[id].pinned.value_or(0);
      const std::int64_t fewer =
          std::max(std::min(count / kOneIn, kMostTests), format_.traits[id].most);
      if (fewer >= count) continue;
      set_size(blueprint, id, fewer);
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
    return any(cells_of_grids(), [&](const Node* cell) {
      return blueprint.nodes[cell->id].most - blueprint.nodes[cell->id].least >= kLeastValues;
    });
  }

  [[nodiscard]] bool has_grid_of_many_letters() const {
    constexpr std::size_t kLeastLetters = 16;
    return any(cells_of_grids(), [&](const Node* cell) {
      return cell->kind == Node::Kind::letter && seen_at(*cell).size() >= kLeastLetters;
    });
  }

  // So that one of them may be a wall.
  [[nodiscard]] bool has_grid_of_few_values() const {
    constexpr std::size_t kMostValues = 10;
    return any(cells_of_grids(), [&](const Node* cell) {
      const std::size_t count = seen_at(*cell).size();
      return count > 1 && count <= kMostValues && !format_.traits[cell->id].is_symmetric;
    });
  }

  [[nodiscard]] std::set<std::int64_t> seen_at(const Node& node) const {
    const Values& seen = format_.traits[node.id].values;
    return {seen.begin(), seen.end()};
  }

  [[nodiscard]] std::vector<const Node*> cells_of_grids() const {
    std::vector<const Node*> cells;
    for_each_node(format_.grammar, [&](const Node& table) {
      if (table.kind != Node::Kind::lines || table.body.empty()) return;
      const Node& row = table.body.front();
      if (row.repeats() && row.kind != Node::Kind::lines && !row.count.is_free && !row.body.empty())
        cells.push_back(&row.body.front());
    });
    return cells;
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
    raise(blueprint, word.id);
    for (const std::int64_t sign : signs) {
      blueprint.sign = static_cast<char>(sign);
      add(blueprint, {Style::one_sign});
    }
  }

  // In any style. The one that works is tried first the next time. Copied rows and fixed cells pay
  // no heed to a pin, so they say nothing of the nodes that are in question.
  bool is_allowed(Blueprint blueprint, const std::vector<int>& in_question = {}) {
    constexpr std::int64_t kBytesForAStart = 100'000;
    const std::vector<int> values = those(in_question, [&](int id) { return !sizes_.has(id); });
    const bool may_copy =
        values.empty() && !any(in_question, [&](int id) { return format_.traits[id].is_listed; });
    objection_.reset();
    for (auto style = styles_.begin(); style != styles_.end() && bytes_left_ > 0; ++style) {
      if (*style == Style::copied && !may_copy) continue;
      blueprint.style = *style;
      const auto input = compose(format_, blueprint);
      bytes_left_ -= kBytesForAStart + (input ? std::ssize(*input) : 0);
      if (!input) return false;
      if (!all(values, [&](int id) { return has_about(*input, *blueprint.nodes[id].pinned); }))
        continue;
      const auto objection = objects_(*input);
      if (!objection) return std::rotate(styles_.begin(), style, style + 1), true;
      // A style changes no size, so there is no use in writing a large input again.
      if (objection == std::exchange(objection_, objection) && input->size() > 10'000) break;
    }
    return false;
  }

  template <class Holds>
  Limit highest(const Values& rungs, const Holds& holds, std::size_t stride = 1000) {
    const auto probe = [&](std::int64_t value) { return Probe{holds(value), objection_}; };
    return format::highest(rungs, probe, stride);
  }

  // Sizes such as the samples had, and luck enough to meet the rules that were not learned.
  bool find_start() {
    constexpr std::uint64_t kMostTries = 24;
    for (small_.seed = 1; small_.seed <= kMostTries; ++small_.seed) {
      for (const int id : sizes_.all) {
        Values seen = format_.traits[id].values;
        std::sort(seen.begin(), seen.end());
        const std::size_t quarter = 3 - (small_.seed - 1) % 4;
        const std::int64_t size = seen[seen.size() * quarter / 4];
        if (!format_.traits[id].is_listed) small_.nodes[id].pinned = size;
      }
      if (is_allowed(small_)) return true;
    }
    return false;
  }

  bool pin_if_allowed(Blueprint& blueprint, int id, std::int64_t value) {
    Blueprint tried = blueprint;
    tried.nodes[id].pinned = value;
    if (!is_allowed(tried, {id})) return false;
    blueprint = std::move(tried);
    return true;
  }

  // What the samples kept to by habit is given up, where the validator does not insist.
  void relax(int id) {
    const Traits& traits = format_.traits[id];
    Blueprint tried = small_;
    tried.nodes[id].step = 1;
    if (small_.nodes[id].step > 1 && pin_if_allowed(tried, id, traits.least + 1))
      small_.nodes[id].step = 1;
    if (traits.floor == kNone || format_.traits[traits.floor].most <= traits.least) return;
    tried = small_;
    tried.nodes[id].has_floor = false;
    tried.nodes[traits.floor].pinned = format_.traits[traits.floor].most;
    if (!format_.traits[traits.floor].is_count && pin_if_allowed(tried, id, traits.least))
      small_.nodes[id].has_floor = false;
  }

  // A validator that lets a value go on for ever has left its limit unsaid.
  void widen(int id) {
    const Traits& traits = format_.traits[id];
    Domain& domain = small_.nodes[id];
    const auto allows = [&](std::int64_t value) {
      Blueprint tried = small_;
      tried.nodes[id].is_bounded = false;
      return pin_if_allowed(tried, id, value);
    };
    if (sizes_.has(id)) return;
    relax(id);
    const auto most = highest(round_numbers(traits.most, kLargestValue), allows).most;
    const bool keeps_pace = traits.bound != kNone && traits.most > 2 &&
                            3 * traits.most >= format_.traits[traits.bound].most;
    if (most && *most < kLargestValue) {
      domain.most = *most;
      domain.is_bounded = false;
    } else if (keeps_pace || traits.behind) {
      domain.most = kLargestValue;
    }
    const std::int64_t lowest = 1 + (domain.step > 1 && traits.least % 2 == 0 ? 1 : 0);
    if (traits.least > lowest && allows(lowest)) domain.least = lowest;
    if (traits.least > 0 && (lowest != domain.step || !allows(0))) return;
    domain.least = std::min<std::int64_t>(traits.least, 0);
    const auto depth =
        highest(round_numbers(-domain.least, kLargestValue), [&](std::int64_t value) {
          return allows(-value);
        }).most;
    if (depth) domain.least = *depth < kLargestValue ? -*depth : traits.least;
  }

  // A size that was always odd stays so.
  void set_size(Blueprint& blueprint, int id, std::int64_t size) const {
    const Traits& traits = format_.traits[id];
    if (traits.steps_by_two() && (size - traits.least) % 2 != 0) --size;
    blueprint.nodes[id].pinned = size;
    blueprint.nodes[id].most = std::max(blueprint.nodes[id].most, size);
  }

  Limit raise(Blueprint& blueprint, const std::vector<int>& ids) {
    std::int64_t now = 0;
    for (const int id : ids)
      now = std::max(now, blueprint.nodes[id].pinned.value_or(format_.traits[id].most));
    const auto at = [&](std::int64_t size) {
      Blueprint tried = blueprint;
      for (const int id : ids) set_size(tried, id, size);
      return tried;
    };
    constexpr std::size_t kRungsToTenfold = 14;  // an input far past the limit is slow to write
    Limit limit = highest(
        round_numbers(now, kLargestSize),
        [&](std::int64_t one) { return is_allowed(at(one), ids); }, kRungsToTenfold);
    if (limit.most) blueprint = at(*limit.most);
    limit.most = limit.most.value_or(now);
    return limit;
  }

  // The samples' habits may hold a size down before the validator does: no edge comes twice, or it
  // is at most another size. If the validator does not insist, the habit is given up.
  Limit raise_past_habits(Blueprint& blueprint, int id) {
    Limit limit = raise(blueprint, std::vector{id});
    const Traits& traits = format_.traits[id];
    if (limit.objection || (!traits.is_count && traits.length_bound == kNone)) return limit;
    Scope sizes;
    for (int other = 0; other < kMostNodes; ++other)
      sizes.values[other] = blueprint.nodes[other].pinned.value_or(kLargestSize);
    const std::int64_t top = traits.top_of_new_in(sizes);
    if (top >= limit.most) return limit;
    Blueprint freed = blueprint;
    freed.nodes[id].is_bounded = false;
    set_size(freed, id, top + (traits.steps_by_two() ? 2 : 1));
    if (!is_allowed(freed, {id})) {
      // Our edges all go one way, so a directed graph may have room for more.
      if (top < traits.top_in(sizes) && !contains(objection_.value_or(""), std::to_string(top)))
        reach_ = Growth::Reach::unknown;
      return {top, objection_};
    }
    Limit past = raise(freed, std::vector{id});
    if (!past.objection) return limit;  // the validator has left the limit unsaid
    blueprint = std::move(freed);
    return past;
  }

  // It notes whether what stopped the size was its own limit. testlib's objections say so.
  void raise(Blueprint& blueprint, int id) {
    constexpr std::int64_t kMostUnboundedTests = 100'000;
    const auto [most, objection] = raise_past_habits(blueprint, id);
    const Traits& traits = format_.traits[id];
    const bool is_of_tests = sizes_.of_tests.contains(id) || sizes_.open_ended.contains(id);
    if (objection ? names_a_loose_count(*objection, is_of_tests) : is_of_tests)
      loose_counts_.insert(id);
    if (!objection) {
      reach_ = std::max(reach_, bytes_left_ > 0 ? Growth::Reach::capped : Growth::Reach::unknown);
      if (sizes_.open_ended.contains(id))
        set_size(blueprint, id, std::min(*most, kMostUnboundedTests));
      return;
    }
    const bool is_fixed = *most == traits.most && (traits.most <= 2 || traits.least == traits.most);
    // Where only copied rows will do, a longer one is refused for the rule that was not learned.
    const bool is_copied = traits.is_listed && styles_.front() == Style::copied;
    const bool is_named = names_a_limit(*objection, *most) && !is_copied;
    if (!is_fixed && (*most < traits.most || (objection->starts_with("FAIL") && !is_named)))
      reach_ = Growth::Reach::unknown;
  }

  // All sizes but the counts of tests go up as one, and then each as far as it still can.
  Blueprint raised_together(Blueprint blueprint) {
    std::vector<int> ids = sizes_.all;
    std::erase_if(
        ids, [&](int id) { return sizes_.of_tests.contains(id) || format_.traits[id].is_listed; });
    if (ids.size() > 1) raise(blueprint, ids);
    for (const int id : sizes_.all) {
      if (!sizes_.of_tests.contains(id)) raise(blueprint, id);
    }
    return blueprint;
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
  std::int64_t bytes_left_;
  Blueprint small_;  // sizes like the samples', with the widest ranges that are known
  Sizes sizes_ = sizes_of(format_);
  std::set<int> loose_counts_;  // of tests, which only the validator or our own cap may bound
  std::array<Style, 6> styles_{Style::random, Style::usual, Style::copied,
                               Style::low,    Style::high,  Style::rising};
  std::optional<std::string> objection_;  // the latest
  Growth::Reach reach_ = Growth::Reach::limits;
  std::vector<Blueprint> plan_;
};

}  // namespace

std::optional<Blueprint> find_ranges(const Format& format, const Validator& objects) {
  constexpr std::int64_t kMostBytes = 200'000'000;
  return Explorer(format, blueprint_of(format), objects, kMostBytes).ranges();
}

Growth plan_growth(const Format& format, const Blueprint& ranges, const Validator& objects,
                   std::int64_t most_bytes) {
  return Explorer(format, ranges, objects, most_bytes).growth();
}

std::optional<std::string> realise(const Format& format, Blueprint blueprint,
                                   const Validator& objects) {
  do {
    if (auto input = compose(format, blueprint); input && !objects(*input)) return input;
  } while (std::exchange(blueprint.repeats_values, false));
  return std::nullopt;
}

}  // namespace gridmax::format
