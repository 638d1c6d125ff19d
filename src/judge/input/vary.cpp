#include "judge/input/vary.hpp"

#include "base/random.hpp"
#include "base/select.hpp"

namespace gridmax::format {

Blueprint varied(const Format& format, Blueprint ranges, std::uint64_t seed) {
  using enum Style;
  Random chance(seed);
  ranges.seed = seed;
  ranges.style = chance.pick(std::array{usual, random, random, extreme});
  for_each_node(format.grammar, [&](const Node& node) {
    const Traits& traits = format.traits[node.id];
    Domain& domain = ranges.nodes[node.id];
    if (!traits.was_seen() || node.kind == Node::Kind::letter) return;
    if (domain.pinned) {
      const auto least = static_cast<int>(std::clamp<std::int64_t>(traits.least, 1, 3));
      domain.pinned =
          chance.between(least, static_cast<int>(std::clamp<std::int64_t>(*domain.pinned, 3, 30)));
    } else if (const std::int64_t reach = std::max(traits.most, -traits.least);
               reach < 1'000'000'000) {
      domain.most = std::min(domain.most, 2 * reach + 10);
      domain.least = std::max(domain.least, -2 * reach - 10);
    }
  });
  return ranges;
}

bool are_varied(const Format& format, std::span<const std::string_view> inputs,
                const Validator& objects) {
  constexpr std::size_t kMostBytes = 200'000;
  struct Seen {
    std::int64_t value;
    std::string_view input;
    bool varies = false;
  };
  std::map<int, Seen> seen;
  for (const std::string_view input : inputs) {
    const auto document = input.size() > kMostBytes ? std::nullopt : parse(format.grammar, input);
    if (!document) continue;
    walk(format.grammar, *document,
         [&](const Node& node, const Item& item, const Scope& /*scope*/) {
           if (!node.has_value()) return;
           Seen& one = seen.try_emplace(node.id, Seen{item.value, input}).first->second;
           one.varies = one.varies || one.value != item.value;
         });
  }
  for (bool is_closing = false; const Node& node : format.grammar) {
    if (is_closing)
      for_each_node(std::span(&node, 1), [&](const Node& one) { seen.erase(one.id); });
    is_closing = is_closing || (node.kind == Node::Kind::lines && node.count.is_free);
  }
  const auto may_change = [&](int id, std::string_view input, int step) {
    Document changed = parse(format.grammar, input).value();
    walk(format.grammar, changed, [&](const Node& node, Item& item, const Scope& /*scope*/) {
      if (node.id == id) item.value += step;
    });
    return !objects || !objects(to_text(format.grammar, changed));
  };
  return all(seen, [&](const auto& one) {
    const auto& [value, input, varies] = one.second;
    return varies || !(may_change(one.first, input, 1) || may_change(one.first, input, -1));
  });
}

}  // namespace gridmax::format
