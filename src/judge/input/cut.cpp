#include "judge/input/cut.hpp"

#include <bitset>
#include <set>

#include "judge/input/disjoint_sets.hpp"

namespace gridmax::format {
namespace {

constexpr std::int64_t kLargestDimension = 4'000'000;

template <class Goes>
std::int64_t erase_turns(const Node& repeat, Item& item, const Goes& goes) {
  const std::int64_t width = std::ssize(repeat.body);
  const std::int64_t turns = turns_of(repeat, item);
  std::vector<Item> kept;
  for (std::int64_t turn = 0; turn < turns; ++turn) {
    const std::span row(item.parts.data() + turn * width, width);
    if (!goes(turn, row)) std::move(row.begin(), row.end(), std::back_inserter(kept));
  }
  item.parts = std::move(kept);
  return turns - turns_of(repeat, item);
}

class Cut {
 public:
  Cut(const Format& format, const Dimension& dimension, Slice slice, Reindexing reindexing)
      : format_(format),
        dimension_(dimension),
        slice_(slice),
        reindexing_(reindexing),
        heirs_(dimension.size) {}

  void apply(Document& document) {
    within(document, [&](const Node& node, Item& item) {
      if (node.repeats()) remove_turns(node, item);
    });
    within(document, [&](const Node& node, Item& item) {
      if (node.repeats() && reindexing_ == Reindexing::rank) close_up(node, item);
      if (is_index(node) && reindexing_ < Reindexing::rank) renumber(node, item);
    });
    within(document, [&](const Node& node, Item& item) {
      if (reindexing_ == Reindexing::contract) remove_spoilt_edges(node, item);
      if (node.id == dimension_.node && !node.repeats()) item.value -= slice_.end - slice_.begin;
    });
  }

 private:
  // Visits the dimension itself, and what follows until its next occurrence.
  template <class Visit>
  void within(Document& document, const Visit& visit) {
    int occurrence = -1;
    walk(format_.grammar, document, [&](const Node& node, Item& item, const Scope& /*scope*/) {
      latest_.at(node.id) = &item;
      if (node.id == dimension_.node) ++occurrence;
      if (occurrence == dimension_.occurrence) visit(node, item);
    });
  }

  [[nodiscard]] bool is_index(const Node& node) const {
    const Traits& traits = format_.traits[node.id];
    return traits.bound == dimension_.node && !traits.is_count;
  }
  // From 0, whichever way the input counts.
  [[nodiscard]] std::int64_t base_of(const Node& index) const {
    const Traits& traits = format_.traits[index.id];
    return traits.bound_plus < 0 && traits.least <= 0 ? 0 : 1;
  }
  [[nodiscard]] bool is_inside(std::int64_t place) const {
    return place >= 0 && place < dimension_.size;
  }
  [[nodiscard]] bool is_gone(std::int64_t place) const {
    return place >= slice_.begin && place < slice_.end;
  }

  // Returns whether one of the two was still in want of an heir.
  bool inherit(std::int64_t one, std::int64_t other) {
    if (!is_inside(one) || !is_inside(other)) return false;
    if (is_gone(heirs_.root_of(one))) return heirs_.merge(one, other);
    return is_gone(heirs_.root_of(other)) && heirs_.merge(other, one);
  }

  void note_lost_turns(const Node& repeat, std::int64_t lost) {
    const int counter = repeat.count.of;
    if (counter != kNone && counter != dimension_.node) latest_.at(counter)->value -= lost;
  }

  void remove_turns(const Node& repeat, Item& item) {
    const bool is_counted = repeat.count.of == dimension_.node || repeat.id == dimension_.node;
    const auto ends = format_.ends_in(repeat, dimension_.node);
    if (ends && reindexing_ == Reindexing::contract && (!is_counted || repeat.count.plus < 0)) {
      const std::int64_t base = base_of(repeat.body[ends->first]);
      return note_lost_turns(repeat, erase_turns(repeat, item, [&](auto /*turn*/, auto row) {
                               return inherit(row[ends->first].value - base,
                                              row[ends->second].value - base);
                             }));
    }
    if (is_counted && repeat.count.step >= 0) return remove_places(repeat, item);
    if (reindexing_ != Reindexing::drop || repeat.count.times != 1) return;
    note_lost_turns(repeat, erase_turns(repeat, item, [&](auto /*turn*/, auto row) {
                      return names_one_gone(repeat.body, row);
                    }));
  }

  [[nodiscard]] bool names_one_gone(std::span<const Node> nodes, std::span<const Item> row) const {
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      const Node& node = nodes[at];
      if (is_index(node) && is_gone(row[at].value - base_of(node))) return true;
      if (node.kind == Node::Kind::choice &&
          names_one_gone(node.branch(row[at].text)->body, row[at].parts))
        return true;
    }
    return false;
  }

  // A list of N - 1 is taken to be of all but the first, as parents are.
  void remove_places(const Node& repeat, Item& item) {
    const bool is_own = repeat.id == dimension_.node;
    const std::int64_t times = is_own ? 1 : repeat.count.times;
    const std::int64_t skipped = is_own ? 0 : std::max<std::int64_t>(-repeat.count.plus, 0);
    const std::int64_t begin =
        repeat.kind == Node::Kind::lines ? slice_.begin : slice_.first_column;
    const std::int64_t spread = slice_.is_by_layer ? 1 : times;
    const std::int64_t first = std::max<std::int64_t>(begin * spread - skipped, 0);
    erase_turns(repeat, item, [&](std::int64_t turn, auto row) {
      const std::int64_t place = slice_.is_by_layer ? turn % dimension_.size : turn;
      if (place < first || place >= first + (slice_.end - slice_.begin) * spread) return false;
      if (reindexing_ == Reindexing::contract && is_index(repeat.body.front()))
        inherit(turn + skipped, row.front().value - base_of(repeat.body.front()));
      return true;
    });
  }

  void renumber(const Node& index, Item& item) {
    std::int64_t place = item.value - base_of(index);
    if (!is_inside(place)) return;
    place = heirs_.root_of(place);
    if (is_gone(place)) place = slice_.begin > 0 ? slice_.begin - 1 : slice_.end;
    item.value =
        base_of(index) + (place >= slice_.end ? place - (slice_.end - slice_.begin) : place);
  }

  void close_up(const Node& repeat, Item& item) const {
    for (std::size_t place = 0; place < repeat.body.size(); ++place) {
      if (!is_index(repeat.body[place])) continue;
      std::map<std::int64_t, std::int64_t> ranks;
      for (std::size_t at = place; at < item.parts.size(); at += repeat.body.size())
        ranks[item.parts[at].value];
      for (std::int64_t next = base_of(repeat.body[place]); auto& one : ranks) one.second = next++;
      for (std::size_t at = place; at < item.parts.size(); at += repeat.body.size())
        item.parts[at].value = ranks[item.parts[at].value];
    }
  }

  // Merging vertices makes loops and parallel edges, which the samples may never have had.
  void remove_spoilt_edges(const Node& table, Item& item) {
    const auto ends = format_.ends_in(table, dimension_.node);
    if (!ends || table.count.of == dimension_.node) return;
    const Traits& second = format_.traits[table.body[ends->second].id];
    const bool is_ordered = second.floor == table.body[ends->first].id;
    const bool has_no_loops = second.unlike != kNone || (is_ordered && second.floor_plus > 0);
    std::set<std::pair<std::int64_t, std::int64_t>> seen;
    note_lost_turns(table, erase_turns(table, item, [&](auto /*turn*/, auto row) {
                      std::int64_t& one = row[ends->first].value;
                      std::int64_t& other = row[ends->second].value;
                      if (is_ordered && one > other) std::swap(one, other);
                      const bool is_turned =
                          one > other && !format_.traits[table.id].has_two_way_edges;
                      const bool is_new =
                          (is_turned ? seen.emplace(other, one) : seen.emplace(one, other)).second;
                      return (has_no_loops && one == other) ||
                             (format_.traits[table.id].has_distinct_rows && !is_new);
                    }));
  }

  const Format& format_;
  Dimension dimension_;
  Slice slice_;
  Reindexing reindexing_;
  DisjointSets heirs_;
  std::array<Item*, kMostNodes> latest_{};
};

}  // namespace

std::vector<Dimension> dimensions_of(const Format& format, const Document& document) {
  constexpr std::size_t kMostDimensions = 300;
  std::bitset<kMostNodes> is_size;
  for_each_node(format.grammar, [&](const Node& node) {
    const Traits& traits = format.traits[node.id];
    if (traits.is_count || node.count.is_free) is_size.set(node.id);
    if (traits.is_listed && format.is_index(traits)) is_size.set(traits.bound);
  });
  std::array<int, kMostNodes> occurrences{};
  std::vector<Dimension> all;
  walk(format.grammar, document, [&](const Node& node, const Item& item, const Scope& /*scope*/) {
    const int occurrence = occurrences.at(node.id)++;
    const std::int64_t size = node.repeats() ? turns_of(node, item) : item.value;
    if (is_size[node.id] && size > 0 && size <= kLargestDimension && all.size() < kMostDimensions)
      all.push_back({node.id, occurrence, size});
  });
  return all;
}

bool cut(const Format& format, Document& document, const Dimension& dimension, Slice slice,
         Reindexing reindexing) {
  Cut(format, dimension, slice, reindexing).apply(document);
  return refit(format, document);
}

bool refit(const Format& format, Document& document) {
  bool fits = true;
  walk(format.grammar, document, [&](const Node& node, Item& item, const Scope& scope) {
    if (node.has_value()) item.value = std::min(item.value, format.traits[node.id].top_in(scope));
    if (!node.repeats() || node.count.is_free) return;
    const std::int64_t turns = node.count.in(scope);
    fits = fits && turns >= 0 && turns <= turns_of(node, item);
    if (fits) item.parts.resize(turns * node.body.size());
  });
  return fits;
}

}  // namespace gridmax::format
