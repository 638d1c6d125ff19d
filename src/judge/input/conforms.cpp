#include <utility>

#include "judge/input/tables.hpp"
#include "judge/input/traits.hpp"

namespace gridmax::format {
namespace {

bool has_lone_values(const Format& format, const Document& document) {
  std::map<std::pair<int, std::int64_t>, int> counts;
  for_each_node(format.grammar, [&](const Node& node) {
    for (const std::int64_t value : format.traits[node.id].lone_values)
      counts[{node.id, value}] = 0;
  });
  walk(format.grammar, document, [&](const Node& node, const Item& item, const Scope& /*scope*/) {
    if (const auto found = counts.find({node.id, item.value}); found != counts.end())
      ++found->second;
  });
  return std::none_of(counts.begin(), counts.end(),
                      [](const auto& one) { return one.second == 0; });
}

bool list_conforms(const Format& format, const Node& repeat, const Item& item, const Scope& scope) {
  for (std::size_t place = 0; place < repeat.body.size(); ++place) {
    const Traits& traits = format.traits[repeat.body[place].id];
    if (!traits.is_distinct && traits.direction == 0 && !traits.behind) continue;
    std::vector<std::int64_t> values = column_of(repeat, item, place);
    for (std::int64_t at = 0; traits.behind && at < std::ssize(values); ++at) {
      if (values[at] > at + *traits.behind) return false;
    }
    if (traits.direction < 0) std::reverse(values.begin(), values.end());
    if (traits.direction != 0 && !std::is_sorted(values.begin(), values.end())) return false;
    if (traits.is_distinct && !are_distinct(values)) return false;
  }
  const Traits& own = format.traits[repeat.id];
  const auto ends = own.vertices == kNone ? std::nullopt : format.ends_in(repeat, own.vertices);
  if (own.has_distinct_rows && !has_distinct_rows(repeat, item, ends)) return false;
  if (!own.is_connected) return true;
  const Edges edges = edges_in(repeat, item, ends.value());
  const std::int64_t size = scope.values[own.vertices];
  return own.is_strongly_connected ? is_strongly_connected(edges, size) : is_connected(edges, size);
}

bool value_conforms(const Traits& traits, std::int64_t value, bool is_length, const Scope& scope) {
  // A generator that starts at 2 is likely to know of a limit, and one that starts at 50 is not.
  constexpr std::int64_t kMostTelling = 3;
  const bool may_fall = is_length && traits.least > kMostTelling;
  return value >= (may_fall ? 1 : traits.least) && value <= traits.most &&
         value <= traits.top_in(scope) && value >= traits.bottom_in(scope) &&
         (traits.unlike == kNone || value != scope.values[traits.unlike]) &&
         (traits.power_of == 0 || is_power(value, traits.power_of)) && !traits.bars(value, scope) &&
         std::cmp_greater_equal(scope.columns,
                                std::max(traits.prefix.size(), traits.suffix.size())) &&
         (!traits.affix_at(scope) || traits.affix_at(scope) == value);
}

}  // namespace

bool conforms(const Format& format, const Document& document) {
  bool does = has_lone_values(format, document);
  walk(format.grammar, document, [&](const Node& node, const Item& item, const Scope& scope) {
    const Traits& traits = format.traits[node.id];
    if (node.has_value()) {
      does = does && value_conforms(traits, item.value, traits.is_count, scope);
    } else if (node.repeats()) {
      const bool may_vary = traits.least < traits.most;
      does = does && list_conforms(format, node, item, scope) &&
             (!node.count.is_free || value_conforms(traits, turns_of(node, item), may_vary, scope));
    }
  });
  return does;
}

}  // namespace gridmax::format
