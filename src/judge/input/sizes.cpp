#include "judge/input/sizes.hpp"

#include "base/select.hpp"

namespace gridmax::format {
namespace {

void add_sizes(const Format& format, const std::vector<Node>& nodes, Sizes& sizes) {
  for (const Node& node : nodes) {
    const Traits& traits = format.traits[node.id];
    const bool bounds_a_list = !traits.is_listed && any(format.traits, [&](const Traits& one) {
      return (one.bound == node.id || one.length_bound == node.id) && one.is_listed;
    });
    if (traits.was_seen() && (traits.is_count || node.count.is_free || bounds_a_list))
      sizes.all.push_back(node.id);
    if (node.is_open_ended()) sizes.open_ended.insert(node.id);
    const std::size_t before = sizes.all.size();
    add_sizes(format, node.body, sizes);
    const bool has_inner_sizes = node.kind == Node::Kind::lines && sizes.all.size() > before &&
                                 !format.traits[sizes.all.back()].is_listed;
    if (has_inner_sizes && (node.count.is_free || node.count.of != kNone))
      sizes.of_tests.insert(node.count.is_free ? node.id : node.count.of);
  }
}

}  // namespace

Sizes sizes_of(const Format& format) {
  Sizes sizes;
  add_sizes(format, format.grammar, sizes);
  return sizes;
}

}  // namespace gridmax::format
