#include "judge/input/vary.hpp"

#include "base/select.hpp"
#include "judge/input/cut.hpp"

namespace gridmax::format {
namespace {

void shorten(const Format& format, Document& document, Random& random) {
  for (std::size_t at = 0;; ++at) {
    const std::vector<Dimension> all = dimensions_of(format, document);
    if (at >= all.size()) return;
    const std::int64_t kept = random.between(1, random.pick(std::array{1, 2, 3, 4, 6, 12}));
    Document shorter = document;
    if (kept < all[at].size &&
        cut(format, shorter, all[at], {kept, all[at].size}, random.pick(kReindexings)))
      document = std::move(shorter);
  }
}

void change_values(std::vector<Item*> items, const Traits& traits, bool are_letters,
                   Random& random) {
  std::vector<std::int64_t> values;
  values.reserve(items.size());
  for (const Item* item : items) values.push_back(item->value);
  const std::int64_t near = are_letters || traits.least <= 1 || random.one_in(2) ? traits.least : 1;
  std::int64_t& one = values[random.between(0, static_cast<int>(values.size()) - 1)];
  switch (random.between(0, are_letters ? 3 : 7)) {
    case 0:
      one = random.pick(values);
      break;
    case 1:
      random.one_in(2) ? std::sort(values.begin(), values.end()) : random.shuffle(values);
      break;
    case 2:
      for (const std::array few{random.pick(values), random.pick(values)};
           std::int64_t & value : values)
        value = random.pick(few);
      break;
    case 3:
      one = traits.values.empty() ? traits.least : random.pick(traits.values);
      break;
    case 4:
      for (const int width = random.between(1, 9); std::int64_t & value : values)
        value = near + random.between(0, width);
      break;
    case 5:
      one = random.pick(std::array<std::int64_t, 6>{0, -1, 1, 2, traits.least, traits.most});
      break;
    case 6:
      for (const std::int64_t top = random.pick(values); std::int64_t & value : values)
        value = std::min(value, top);
      break;
    default:
      one += random.pick(std::array{-2, -1, 1, 2, 7});
  }
  for (std::size_t at = 0; at < items.size(); ++at) items[at]->value = values[at];
}

// Values that stand side by side in rows, as the two ends of an edge do.
std::vector<std::pair<Item*, Item*>> partners_in(const Format& format, Document& document) {
  std::vector<std::pair<Item*, Item*>> partners;
  std::map<int, int> counts;
  std::vector<std::pair<int, Item*>> values;
  walk(format.grammar, document, [&](const Node& node, Item& item, const Scope& /*scope*/) {
    if (!node.has_value() || format.traits[node.id].is_count) return;
    values.emplace_back(node.id, &item);
    ++counts[node.id];
  });
  for (std::size_t at = 1; at < values.size(); ++at) {
    const auto [id, one] = values[at - 1];
    const auto [next_id, other] = values[at];
    if (next_id == id + 1 && counts[id] > 1 && counts[id] == counts[next_id] &&
        one->value != other->value)
      partners.emplace_back(one, other);
  }
  return partners;
}

Blueprint tiny(const Format& format, Blueprint ranges, Random& random) {
  ranges.seed = random.next();
  ranges.style = Style::random;
  const int width = random.between(1, 3);
  const bool starts_as_samples = random.one_in(2);
  for_each_node(format.grammar, [&](const Node& node) {
    const Traits& traits = format.traits[node.id];
    Domain& domain = ranges.nodes[node.id];
    if (!traits.was_seen() || node.kind == Node::Kind::letter) return;
    if (domain.pinned) {
      domain.pinned =
          (starts_as_samples ? std::max<std::int64_t>(traits.least, 1) : 1) + random.between(0, 2);
    } else if (traits.is_listed && !traits.is_count && !traits.is_distinct &&
               !format.is_index(traits)) {
      domain.least = std::max(domain.least, std::min<std::int64_t>(-(width + 1) / 2, domain.most));
      domain.most = std::min(domain.most, domain.least + width);
    } else if (!traits.is_listed && domain.least < traits.most) {
      domain.least = std::max(domain.least, std::min<std::int64_t>(traits.least, 0));
      domain.most =
          std::min(traits.most, std::max<std::int64_t>(domain.least, 0) + 4 * std::int64_t{width});
    }
  });
  return ranges;
}

}  // namespace

Document cornered(const Format& format, Document document, Random& random) {
  // Such a change often keeps a failure, and so can refute a condition on one column.
  if (const auto partners = partners_in(format, document); !partners.empty() && random.one_in(6)) {
    const auto [one, other] = random.pick(partners);
    std::swap(one->value, other->value);
    return document;
  }
  if (!random.one_in(4)) shorten(format, document, random);
  std::map<const Node*, std::vector<Item*>> items;
  walk(format.grammar, document, [&](const Node& node, Item& item, const Scope& /*scope*/) {
    if (node.has_value() && !format.traits[node.id].is_count) items[&node].push_back(&item);
  });
  for_each_node(format.grammar, [&](const Node& node) {
    if (items.contains(&node) && random.between(0, static_cast<int>(items.size())) < 2)
      change_values(items[&node], format.traits[node.id], node.kind == Node::Kind::letter, random);
  });
  return document;
}

void bring_close(const Format& format, Document& document, std::pair<int, int> nodes,
                 Random& random) {
  auto [kept, moved] = nodes;
  if (format.traits[moved].is_count) std::swap(kept, moved);
  if (format.traits[moved].is_count) return;
  std::map<int, std::vector<Item*>> items;
  walk(format.grammar, document, [&](const Node& node, Item& item, const Scope& /*scope*/) {
    if (node.kind == Node::Kind::number) items[node.id].push_back(&item);
  });
  for (std::size_t at = 0; at < std::min(items[kept].size(), items[moved].size()); ++at)
    items[moved][at]->value = items[kept][at]->value + random.between(-2, 2);
}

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

std::vector<std::string> tiny_inputs(const Format& format, const std::optional<Blueprint>& ranges,
                                     std::span<const std::string_view> samples,
                                     const Validator& objects, std::uint64_t seed,
                                     std::size_t most_tries) {
  constexpr std::size_t kMostBytes = 1000;
  Random random(seed);
  const auto make = [&](bool is_from_sample) -> std::optional<std::string> {
    if (!is_from_sample)
      return ranges ? compose(format, tiny(format, *ranges, random)) : std::nullopt;
    const std::string_view text = samples.empty() ? "" : random.pick(samples);
    const auto sample = text.empty() || text.size() > kMostBytes ? std::nullopt : format.read(text);
    if (!sample) return std::nullopt;
    // The validator may not check all that the problem promises.
    const Document changed = cornered(format, *sample, random);
    return conforms(format, changed) ? std::optional(format.write(changed)) : std::nullopt;
  };
  std::set<std::string> seen;
  std::vector<std::string> inputs;
  for (std::size_t at = 0; at < most_tries && inputs.size() < kMostTinyInputs; ++at) {
    auto input = make(at % 2 == 1);
    if (input && input->size() <= kMostBytes && seen.insert(*input).second &&
        std::count(samples.begin(), samples.end(), *input) == 0 && !objects(*input))
      inputs.push_back(std::move(*input));
  }
  return inputs;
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
    const auto document = input.size() > kMostBytes ? std::nullopt : format.read(input);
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
    Document changed = format.read(input).value();
    walk(format.grammar, changed, [&](const Node& node, Item& item, const Scope& /*scope*/) {
      if (node.id == id) item.value += step;
    });
    return !objects || !objects(format.write(changed));
  };
  return all(seen, [&](const auto& one) {
    const auto& [value, input, varies] = one.second;
    return varies || !(may_change(one.first, input, 1) || may_change(one.first, input, -1));
  });
}

}  // namespace gridmax::format
