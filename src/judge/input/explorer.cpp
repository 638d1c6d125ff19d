#include "judge/input/explorer.hpp"

#include <utility>

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::format {
namespace {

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

// Of the first grid.
std::int64_t cells_in(const Format& format, const Blueprint& blueprint, const Node& cell) {
  const std::string input = compose(format, blueprint).value_or("");
  const std::optional<Document> document = format.read(input);
  std::int64_t cells = 0;
  if (!document) return cells;
  walk(format.grammar, *document, [&](const Node& node, const Item& /*item*/, const Scope& scope) {
    if (node.id == cell.id && cells == 0) cells = scope.rows * scope.columns;
  });
  return cells;
}

}  // namespace

std::optional<Blueprint> Explorer::ranges() {
  if (!find_start()) return std::nullopt;
  if (any(format_.traits, &Traits::has_a_pattern)) small_.keeps_patterns = needs_patterns();
  for_each_node(format_.grammar, [&](const Node& node) {
    const Traits& traits = format_.traits[node.id];
    if (node.kind == Node::Kind::number && traits.was_seen() && !traits.is_count) widen(node.id);
  });
  return small_;
}

// In any style. The one that works is tried first the next time. Copied rows and fixed cells pay
// no heed to a pin, so they say nothing of the nodes that are in question.
bool Explorer::is_allowed(Blueprint blueprint, const std::vector<int>& in_question) {
  constexpr std::int64_t kBytesForAStart = 100'000;
  const std::vector<int> values = those(in_question, [&](int id) { return !sizes_.has(id); });
  const bool may_copy =
      values.empty() && !any(in_question, [&](int id) { return format_.traits[id].is_listed; });
  objection_.reset();
  other_objections_.clear();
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
    if (objection_) other_objections_.push_back(*objection_);
    // A style changes no size, so there is seldom any use in writing a large input again.
    const bool is_large = input->size() > (names_a_range(*objection) ? 10'000 : 300'000);
    if (objection == std::exchange(objection_, objection) && is_large) break;
  }
  return false;
}

Limit Explorer::highest(const std::vector<std::int64_t>& rungs,
                        const std::function<bool(std::int64_t)>& holds, std::size_t stride) {
  const auto probe = [&](std::int64_t value) {
    return Probe{holds(value), objection_, other_objections_};
  };
  return format::highest(rungs, probe, stride);
}

std::optional<Blueprint> Explorer::with_least_quotas() {
  bool has_any = false;
  for (const Node* cell : format_.cells_of_grids()) {
    const Traits& traits = format_.traits[cell->id];
    if (traits.is_symmetric || !traits.was_seen()) continue;
    const auto share = [&](std::int64_t value) -> std::int64_t {
      return std::count(traits.values.begin(), traits.values.end(), value);
    };
    std::int64_t most = 0;
    for (const auto& [value, fewest] : traits.symbols) most = std::max(most, share(value));
    for (const auto& [value, fewest] : traits.symbols) {
      if (share(value) == most || traits.is_lone(value)) continue;
      small_.nodes[cell->id].quotas[value] = std::max<std::int64_t>(fewest, 1);
      has_any = true;
    }
  }
  return has_any && find_start() ? std::optional(small_) : std::nullopt;
}

// A value that may fill a third of the grid needs no quota, and then each style has its way with
// it.
void Explorer::raise_quotas(Blueprint& blueprint) {
  for (const Node* cell : format_.cells_of_grids()) {
    auto& quotas = blueprint.nodes[cell->id].quotas;
    if (quotas.empty()) continue;
    const std::int64_t plenty = cells_in(format_, blueprint, *cell) / 3;
    std::vector<std::int64_t> plentiful;
    for (auto& [value, quota] : quotas) {
      const auto allows = [&, value = value](std::int64_t count) {
        Blueprint tried = blueprint;
        tried.nodes[cell->id].quotas[value] = count;
        return is_allowed(tried);
      };
      if (plenty > quota && allows(plenty)) {
        plentiful.push_back(value);
      } else {
        quota = highest(round_numbers(quota, plenty), allows).most.value_or(quota);
      }
    }
    for (const std::int64_t value : plentiful) quotas.erase(value);
  }
}

// Sizes such as the samples had, and luck enough to meet the rules that were not learned.
bool Explorer::find_start() {
  constexpr std::uint64_t kMostTries = 24;
  for (small_.seed = 1; small_.seed <= kMostTries; ++small_.seed) {
    for (const int id : sizes_.all) {
      std::vector<std::int64_t> seen = format_.traits[id].values;
      std::sort(seen.begin(), seen.end());
      const std::size_t quarter = 3 - (small_.seed - 1) % 4;
      const std::int64_t size = seen[seen.size() * quarter / 4];
      if (!format_.traits[id].is_listed) small_.nodes[id].pinned = size;
    }
    if (is_allowed(small_)) return true;
  }
  return false;
}

bool Explorer::pin_if_allowed(Blueprint& blueprint, int id, std::int64_t value) {
  Blueprint tried = blueprint;
  tried.nodes[id].pinned = value;
  if (!is_allowed(tried, {id})) return false;
  blueprint = std::move(tried);
  return true;
}

// Luck may keep a pattern in one small input, but hardly in several.
bool Explorer::needs_patterns() const {
  constexpr std::uint64_t kTries = 6;
  Blueprint tried = small_;
  tried.keeps_patterns = false;
  tried.style = Style::random;
  for (tried.seed = 1; tried.seed <= kTries; ++tried.seed) {
    if (!realise(format_, tried, objects_)) return true;
  }
  return false;
}

// What the samples kept to by habit is given up, where the validator does not insist.
void Explorer::relax(int id) {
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

// Whether a value that may be as far from 0 as any that we make has a limit all the same, as 2^62
// is.
bool Explorer::has_far_limit(int id, std::int64_t farthest) const {
  Blueprint tried = small_;
  tried.nodes[id].is_bounded = false;
  tried.nodes[id].pinned = farthest;
  tried.style = styles_.front();
  const std::string input = compose(format_, tried).value_or("");
  // Without its last digit, so that values which must stay just above it move too.
  const std::string ours = std::to_string(kLargestValue / 10);
  const std::string farther = '9' + ours.substr(1);
  return !objects_(input) &&
         contains(objects_(replaced(input, ours, farther)).value_or(""), farther);
}

// A validator that lets a value go on for ever has left its limit unsaid.
void Explorer::widen(int id) {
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
  if (most && (*most < kLargestValue || has_far_limit(id, *most))) {
    domain.most = *most;
    domain.is_bounded = false;
  } else if (keeps_pace || traits.behind) {
    domain.most = kLargestValue;
  }
  const std::int64_t lowest = 1 + (domain.step > 1 && traits.least % 2 == 0 ? 1 : 0);
  if (traits.least > lowest && allows(lowest)) domain.least = lowest;
  if (traits.least > 0 && (lowest != domain.step || !allows(0))) return;
  domain.least = std::min<std::int64_t>(traits.least, 0);
  const auto depth = highest(round_numbers(-domain.least, kLargestValue), [&](std::int64_t value) {
                       return allows(-value);
                     }).most;
  if (depth)
    domain.least = *depth < kLargestValue || has_far_limit(id, -*depth) ? -*depth : traits.least;
}

void Explorer::set_size(Blueprint& blueprint, int id, std::int64_t size) const {
  const Traits& traits = format_.traits[id];
  if (traits.steps_by_two() && (size - traits.least) % 2 != 0) --size;
  blueprint.nodes[id].pinned = size;
  blueprint.nodes[id].most = std::max(blueprint.nodes[id].most, size);
}

Limit Explorer::raise_as_one(Blueprint& blueprint, const std::vector<int>& ids) {
  std::int64_t now = 0;
  for (const int id : ids)
    now = std::max(now, blueprint.nodes[id].pinned.value_or(format_.traits[id].most));
  const auto at = [&](std::int64_t size) {
    Blueprint tried = blueprint;
    for (const int id : ids) set_size(tried, id, size);
    return tried;
  };
  constexpr std::size_t kRungsToTenfold = 14;  // an input far past the limit is slow to write
  const auto holds = [&](std::int64_t one) { return is_allowed(at(one), ids); };
  const int base = format_.traits[ids.front()].power_of;
  Limit limit = base == 0 ? highest(round_numbers(now, kLargestSize), holds, kRungsToTenfold)
                          : highest(powers_from(now, base, kLargestSize), holds, 1);
  const auto named = limit_in(limit.objection.value_or(""));
  if (!limit.most && named > now && named <= kLargestSize && holds(*named)) limit.most = named;
  if (limit.most) blueprint = at(*limit.most);
  limit.most = limit.most.value_or(now);
  return limit;
}

// The samples' habits may hold a size down before the validator does: no edge comes twice, or it
// is at most another size. If the validator does not insist, the habit is given up.
Limit Explorer::raise_past_habits(Blueprint& blueprint, int id) {
  Limit limit = raise_as_one(blueprint, {id});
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
    if (top < traits.top_in(sizes) && !traits.has_two_way_edges &&
        !contains(objection_.value_or(""), std::to_string(top)))
      reach_ = Reach::unknown;
    return {top, objection_, other_objections_};
  }
  Limit past = raise_as_one(freed, {id});
  if (!past.objection) return limit;  // the validator has left the limit unsaid
  blueprint = std::move(freed);
  return past;
}

void Explorer::raise(Blueprint& blueprint, int id) {
  constexpr std::int64_t kMostUnboundedTests = 100'000;
  const Limit limit = raise_past_habits(blueprint, id);
  const auto& [most, objection, other_objections] = limit;
  const Traits& traits = format_.traits[id];
  const bool is_of_tests = sizes_.of_tests.contains(id) || sizes_.open_ended.contains(id);
  if (objection ? names_a_loose_count(*objection, is_of_tests) : is_of_tests)
    loose_counts_.insert(id);
  if (!objection) {
    reach_ = std::max(reach_, bytes_left_ > 0 ? Reach::capped : Reach::unknown);
    if (sizes_.open_ended.contains(id))
      set_size(blueprint, id, std::min(*most, kMostUnboundedTests));
    return;
  }
  const bool is_fixed = *most == traits.most && (traits.most <= 2 || traits.least == traits.most);
  // Where only copied rows will do, a longer one is refused for the rule that was not learned.
  const bool is_copied = traits.is_listed && styles_.front() == Style::copied;
  const bool is_its_limit = is_named(limit) && !is_copied;
  if (!is_fixed && (*most < traits.most || (objection->starts_with("FAIL") && !is_its_limit)))
    reach_ = Reach::unknown;
}

// There are too few short words for a long list of distinct ones.
void Explorer::lengthen_distinct_words(Blueprint& blueprint) {
  constexpr std::int64_t kLongEnough = 10;
  for_each_node(format_.grammar, [&](const Node& table) {
    if (!format_.traits[table.id].has_distinct_rows || table.body.empty()) return;
    const Node& word = table.body.front();
    if (word.kind != Node::Kind::letters) return;
    const std::int64_t longest = format_.traits[word.id].most;
    if (longest >= kLongEnough || !pin_if_allowed(blueprint, word.id, kLongEnough))
      pin_if_allowed(blueprint, word.id, longest);
  });
}

Blueprint Explorer::raised_together(Blueprint blueprint) {
  lengthen_distinct_words(blueprint);
  std::vector<int> ids = sizes_.all;
  std::erase_if(
      ids, [&](int id) { return sizes_.of_tests.contains(id) || format_.traits[id].is_listed; });
  if (ids.size() > 1) raise_as_one(blueprint, ids);
  for (const int id : sizes_.all) {
    if (!sizes_.of_tests.contains(id)) raise(blueprint, id);
  }
  return blueprint;
}

}  // namespace gridmax::format
