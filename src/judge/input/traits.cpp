#include "judge/input/traits.hpp"

#include <functional>
#include <set>

#include "base/random.hpp"
#include "base/select.hpp"
#include "judge/input/tables.hpp"

namespace gridmax::format {
namespace {

using Values = std::vector<std::int64_t>;
using Counts = std::map<std::int64_t, std::int64_t>;  // by value

constexpr std::size_t kMostKept = 400;
constexpr std::int64_t kMostKeptLength = 100;
constexpr std::int64_t kLeastEvidence = 6;  // times that a trait could have failed, and did not

/// A rule that stands until it is broken once.
struct Conjecture {
  bool holds = true;
  std::int64_t tests = 0;

  void test(bool result, std::int64_t weight = 1) {
    holds = holds && result;
    tests += weight;
  }
  [[nodiscard]] bool is_proven() const { return holds && tests >= kLeastEvidence; }
};

/// How a value compares with an earlier number.
struct Comparison {
  std::int64_t least_gap = INT64_MAX;  // of the value over that number
  std::int64_t most_gap = INT64_MIN;
  std::array<std::int64_t, 3> near{};  // times that the gap was -1, 0 and 1
};

struct Evidence {
  std::int64_t count = 0;
  std::map<int, Comparison> comparisons;
  Conjecture distinct, rising, falling, symmetric, distinct_rows, distinct_cells, connected,
      strongly_connected;
  bool has_two_way_edges = false;
  bool has_loops = false;
  std::int64_t most_lead = INT64_MIN;  // of a value over its place
  std::int64_t longest_list = 0;
  std::map<Spot, Conjecture> fixed;
  std::optional<std::set<std::int64_t>> lone;
  std::map<Spot, Counts> on_side;
  Counts in_grids;
  bool has_many_values = false;
  std::int64_t grids = 0;
  std::int64_t rows = 0;
};

bool is_uncounted_list(const Node& node) {
  return node.kind == Node::Kind::tokens && node.count.is_free;
}

// Whether no number outside it counts anything inside it.
bool stands_alone(const Node& table) {
  return !any_node(table.body, [&](const Node& node) {
    return node.count.step != 0 || (node.count.of != kNone && node.count.of <= table.id);
  });
}

std::int64_t total_of(const Counts& counts) {
  std::int64_t total = 0;
  for (const auto& [value, count] : counts) total += count;
  return total;
}

int base_of(const Traits& traits) {
  if (traits.least < 1 || std::set(traits.values.begin(), traits.values.end()).size() < 3) return 0;
  for (const int base : {2, 3}) {
    if (all(traits.values, [&](std::int64_t value) { return is_power(value, base); })) return base;
  }
  return 0;
}

class Inference {
 public:
  Inference(Format& format, const std::vector<Document>& documents)
      : format_(format), evidence_(kMostNodes) {
    mark(format.grammar, false);
    for (const Document& document : documents) {
      walk(format.grammar, document, std::bind_front(&Inference::observe, this));
    }
    for_each_node(format.grammar, std::bind_front(&Inference::conclude, this));
    for_each_node(format.grammar, std::bind_front(&Inference::bound_lower_end, this));
    for (const Node* cell : format.cells_of_grids()) bar_from_sides(*cell);
    for (const Document& document : documents) {
      walk(format.grammar, document, std::bind_front(&Inference::observe_rows, this));
    }
    for_each_node(format.grammar, std::bind_front(&Inference::conclude_rows, this));
  }

 private:
  void mark(const std::vector<Node>& nodes, bool is_listed) {
    for (const Node& node : nodes) {
      format_.traits[node.id].is_listed = is_listed;
      if (node.count.of != kNone) format_.traits[node.count.of].is_count = true;
      mark(node.body, node.kind != Node::Kind::lines || is_table(node));
    }
  }

  // Reservoir sampling.
  template <class Value>
  void keep(std::vector<Value>& kept, Value value, std::int64_t count) {
    const std::uint64_t place = random_.next() % count;
    if (kept.size() < kMostKept) return kept.push_back(std::move(value));
    if (place < kMostKept) kept[place] = std::move(value);
  }

  void observe(const Node& node, const Item& item, const Scope& scope) {
    Traits& traits = format_.traits[node.id];
    Evidence& evidence = evidence_[node.id];
    ++evidence.count;
    if (node.kind == Node::Kind::term || node.kind == Node::Kind::choice)
      return keep(traits.terms, std::string(item.text), evidence.count);
    const std::int64_t value = node.repeats() ? turns_of(node, item) : item.value;
    traits.least = std::min(traits.least, value);
    traits.most = std::max(traits.most, value);
    keep(traits.values, value, evidence.count);
    if (node.repeats()) observe_lists(node, item, scope);
    if (node.kind == Node::Kind::letters && value <= kMostKeptLength)
      keep(traits.terms, to_text({&node, 1}, {&item, 1}), evidence.count);
    for (std::int64_t row = 0;
         is_table(node) && stands_alone(node) && row < std::min(value, kMostKeptLength); ++row) {
      const auto items = std::span(item.parts).subspan(row * node.body.size(), node.body.size());
      keep(traits.rows, to_text(node.body, items), ++evidence.rows);
    }
    if (node.kind != Node::Kind::number && !is_uncounted_list(node)) return;
    for (const int other : scope.visible) {
      Comparison& comparison = evidence.comparisons[other];
      const std::int64_t gap = value - scope.values[other];
      comparison.least_gap = std::min(comparison.least_gap, gap);
      comparison.most_gap = std::max(comparison.most_gap, gap);
      if (std::abs(gap) <= 1) ++comparison.near.at(gap + 1);
    }
  }

  void observe_lists(const Node& repeat, const Item& item, const Scope& scope) {
    for (std::size_t place = 0; place < repeat.body.size(); ++place) {
      const Node& inner = repeat.body[place];
      const bool is_grid = inner.repeats() && inner.body.front().has_value() && is_table(repeat);
      if (is_grid) observe_cells(inner.body.front(), repeat, item, place);
      if (!inner.has_value()) continue;
      const Values values = column_of(repeat, item, place);
      Evidence& evidence = evidence_[inner.id];
      const std::int64_t pairs = std::max<std::int64_t>(std::ssize(values) - 1, 0);
      if (evidence.distinct.holds) evidence.distinct.test(are_distinct(values), pairs);
      evidence.rising.test(std::is_sorted(values.begin(), values.end()), pairs);
      evidence.falling.test(std::is_sorted(values.rbegin(), values.rend()), pairs);
      evidence.longest_list = std::max(evidence.longest_list, pairs + 1);
      for (std::int64_t at = 0; at < std::ssize(values); ++at)
        evidence.most_lead = std::max(evidence.most_lead, values[at] - at);
      if (repeat.kind != Node::Kind::lines && !format_.traits[repeat.id].is_listed)
        observe_cells(inner, {values}, scope);
    }
  }

  void observe_cells(const Node& cell, const Node& table, const Item& item, std::size_t place) {
    std::vector<Values> rows;
    for (std::size_t at = place; at < item.parts.size(); at += table.body.size())
      rows.push_back(column_of(table.body[place], item.parts[at], 0));
    observe_cells(cell, rows, {});
  }

  void observe_cells(const Node& cell, const std::vector<Values>& rows, Scope at) {
    Evidence& evidence = evidence_[cell.id];
    Counts counts;
    at.rows = std::ssize(rows);
    for (at.row = 0; at.row < at.rows; ++at.row) {
      at.columns = std::ssize(rows[at.row]);
      for (at.column = 0; at.column < at.columns; ++at.column) {
        const std::int64_t value = rows[at.row][at.column];
        if (counts.size() < kMostKept) ++counts[value];
        evidence.symmetric.test(at.columns == at.rows && at.row < std::ssize(rows[at.column]) &&
                                    rows[at.column][at.row] == value,
                                at.row < at.column ? 1 : 0);
        for (const Spot spot : kSpots) {
          if (!is_at(spot, at)) continue;
          const auto first = format_.traits[cell.id].fixed.emplace(spot, value).first;
          evidence.fixed[spot].test(first->second == value);
        }
        for (const Spot side : kSides) {
          if (!evidence.has_many_values && counts.size() <= kMostSymbols && is_at(side, at))
            ++evidence.on_side[side][value];
        }
      }
    }
    std::set<std::int64_t> lone;
    for (const auto& [value, count] : counts) {
      if (count == 1 && (!evidence.lone || evidence.lone->contains(value))) lone.insert(value);
    }
    evidence.lone = std::move(lone);
    if (!evidence.has_many_values) count_symbols(cell, counts);
    ++evidence.grids;
  }

  void count_symbols(const Node& cell, Counts in_one_grid) {
    Evidence& evidence = evidence_[cell.id];
    Counts& symbols = format_.traits[cell.id].symbols;
    for (const auto& [value, count] : in_one_grid) {
      evidence.in_grids[value] += count;
      symbols.try_emplace(value, evidence.grids == 0 ? count : 0);
    }
    for (auto& [value, fewest] : symbols) fewest = std::min(fewest, in_one_grid[value]);
    evidence.has_many_values = symbols.size() > kMostSymbols;
    if (evidence.has_many_values) symbols.clear();
  }

  void conclude(const Node& node) {
    Traits& traits = format_.traits[node.id];
    Evidence& evidence = evidence_[node.id];
    if (is_uncounted_list(node)) bound_length(traits, evidence);
    if (node.kind == Node::Kind::letters && node.count.is_free && traits.is_listed)
      find_affixes(node);
    if (!node.has_value() || !traits.was_seen()) return;
    if (!traits.is_listed && evidence.count >= kLeastEvidence) traits.power_of = base_of(traits);
    const bool varies = traits.least < traits.most;
    traits.is_distinct = evidence.distinct.is_proven() && traits.is_listed;
    if (varies && traits.is_listed && evidence.rising.is_proven() != evidence.falling.is_proven())
      traits.direction = evidence.rising.is_proven() ? 1 : -1;
    traits.is_symmetric = varies && evidence.symmetric.is_proven();
    std::erase_if(traits.fixed, [&](const auto& one) {
      return !varies || !evidence.fixed[one.first].is_proven();
    });
    if (evidence.grids >= kLeastEvidence && !traits.is_distinct)
      traits.lone_values.assign(evidence.lone->begin(), evidence.lone->end());
    if (varies) compare(traits, evidence);
    const bool keeps_pace = traits.most >= 4 && 2 * traits.most >= evidence.longest_list;
    if (evidence.longest_list > 0 && std::abs(evidence.most_lead) <= 2 && keeps_pace &&
        evidence.count >= 3 * kLeastEvidence)
      traits.behind = static_cast<int>(evidence.most_lead);
  }

  void find_affixes(const Node& word) {
    constexpr std::size_t kLeastWords = 24;
    const Traits& traits = format_.traits[word.id];
    const std::set words(traits.terms.begin(), traits.terms.end());
    if (words.size() < kLeastWords || traits.most > kMostKeptLength) return;
    std::string prefix = *words.begin();
    std::string suffix = prefix;
    for (const std::string& one : words) {
      while (!one.starts_with(prefix)) prefix.pop_back();
      while (!one.ends_with(suffix)) suffix.erase(0, 1);
    }
    format_.traits[word.body.front().id].prefix = prefix;
    format_.traits[word.body.front().id].suffix = suffix;
  }

  // A value that was never on a side, where chance would often have put it.
  void bar_from_sides(const Node& cell) {
    constexpr std::int64_t kLeastExpected = 30;
    Traits& traits = format_.traits[cell.id];
    const Evidence& evidence = evidence_[cell.id];
    if (traits.symbols.empty() || traits.fixed.contains(Spot::border)) return;
    for (const auto& [side, counts] : evidence.on_side) {
      for (const auto& [value, count] : evidence.in_grids) {
        if (!counts.contains(value) &&
            count * total_of(counts) >= kLeastExpected * total_of(evidence.in_grids))
          traits.barred.emplace(side, value);
      }
    }
  }

  // Of several bounds, the one that it reaches most often.
  void compare(Traits& traits, const Evidence& evidence) const {
    std::int64_t best = 0;
    for (const auto& [other, it] : evidence.comparisons) {
      const Traits& theirs = format_.traits[other];
      const bool is_peer = theirs.is_listed == traits.is_listed;
      if (it.most_gap == 0 || it.most_gap == -1) {
        // An index is bounded by a size, rather than by the index beside it.
        const std::int64_t merit = it.near.at(it.most_gap + 1) + (is_peer ? 0 : evidence.count);
        // A parent may be the last vertex in one sample, and the last but one in many.
        const std::int64_t near_top = it.near[0] + (it.most_gap == 0 ? it.near[1] : 0);
        const bool is_tight = 40 * near_top >= std::min<std::int64_t>(evidence.count, 400);
        if (is_tight && merit > best && traits.least >= -1) {
          best = merit;
          traits.bound = other;
          traits.bound_plus = static_cast<int>(it.most_gap);
        }
      }
      if (!is_peer || evidence.count < kLeastEvidence) continue;
      if (it.least_gap >= 0 && traits.least < theirs.most) {
        traits.floor = other;
        traits.floor_plus = it.least_gap > 0 ? 1 : 0;
      }
      if (it.near[1] == 0 && it.near[0] + it.near[2] >= kLeastEvidence) traits.unlike = other;
    }
  }

  // Rows of "at most M values", which are often that long.
  void bound_length(Traits& traits, const Evidence& evidence) const {
    for (const auto& [other, it] : evidence.comparisons) {
      const bool is_often_full = it.near[1] >= kLeastEvidence && 10 * it.near[1] >= evidence.count;
      if (traits.is_listed && !format_.traits[other].is_listed && it.most_gap == 0 && is_often_full)
        traits.length_bound = other;
    }
  }

  // In edges with 0 <= u < v < n, only v comes near n. But u is a vertex too.
  void bound_lower_end(const Node& node) {
    const Traits& upper = format_.traits[node.id];
    if (!upper.is_listed || upper.floor == kNone || upper.floor_plus == 0 || upper.bound == kNone)
      return;
    Traits& lower = format_.traits[upper.floor];
    if (lower.bound != kNone || lower.least < 0 || format_.traits[upper.bound].is_listed) return;
    lower.bound = upper.bound;
    lower.bound_plus = upper.bound_plus - 1;
  }

  [[nodiscard]] int vertices_of(const Node& table) const {
    for (const Node& node : table.body) {
      const int bound = format_.traits[node.id].bound;
      if (bound != kNone && format_.ends_in(table, bound)) return bound;
    }
    return kNone;
  }

  void observe_rows(const Node& node, const Item& item, const Scope& scope) {
    const bool is_of_fields =
        is_table(node) && node.body.size() >= 3 &&
        std::all_of(node.body.begin(), node.body.end() - 1, std::mem_fn(&Node::has_value));
    if (!is_of_fields && !is_table_of_words(node)) return;
    Evidence& evidence = evidence_[node.id];
    const int vertices = vertices_of(node);
    const auto ends = vertices == kNone ? std::nullopt : format_.ends_in(node, vertices);
    evidence.distinct_rows.test(has_distinct_rows(node, item, ends), turns_of(node, item));
    const auto bound_of = [&](int column) { return format_.traits[node.body[column].id].bound; };
    if (bound_of(0) != kNone && bound_of(1) != kNone && bound_of(0) != bound_of(1))
      evidence.distinct_cells.test(has_distinct_rows(node, item, {{0, 1}}), turns_of(node, item));
    if (!ends) return;
    const Edges edges = edges_in(node, item, *ends);
    const std::int64_t size = scope.values[vertices];
    evidence.connected.test(is_connected(edges, size), std::ssize(edges));
    if (evidence.strongly_connected.holds)
      evidence.strongly_connected.test(is_strongly_connected(edges, size), std::ssize(edges));
    evidence.has_two_way_edges = evidence.has_two_way_edges || has_two_way_edges(edges);
    evidence.has_loops =
        evidence.has_loops || any(edges, [](const Edge& one) { return one.first == one.second; });
  }

  void conclude_rows(const Node& node) {
    if (!is_table(node)) return;
    const bool is_counted_apart = node.count.of != kNone && node.count.of != vertices_of(node);
    const Evidence& evidence = evidence_[node.id];
    for (const int id : {node.id, is_counted_apart ? node.count.of : node.id}) {
      Traits& traits = format_.traits[id];
      traits.has_distinct_rows = evidence.distinct_rows.is_proven();
      traits.has_distinct_cells = evidence.distinct_cells.is_proven();
      traits.vertices = vertices_of(node);
      traits.is_connected = evidence.connected.is_proven();
      traits.is_strongly_connected = traits.is_connected && evidence.strongly_connected.is_proven();
      traits.has_two_way_edges = evidence.has_two_way_edges;
      traits.has_loops = evidence.has_loops;
    }
  }

  Format& format_;
  std::vector<Evidence> evidence_;
  Random random_{1};
};

}  // namespace

bool is_at(Spot spot, const Scope& scope) {
  const bool is_top = scope.row == 0;
  const bool is_left = scope.column == 0;
  const bool is_bottom = scope.row == scope.rows - 1;
  const bool is_right = scope.column == scope.columns - 1;
  switch (spot) {
    case Spot::first:
      return is_top && is_left;
    case Spot::last:
      return is_bottom && is_right;
    case Spot::border:
      return is_top || is_left || is_bottom || is_right;
    case Spot::diagonal:
      return scope.row == scope.column && scope.rows == scope.columns;
    case Spot::top:
      return is_top;
    case Spot::bottom:
      return is_bottom;
    case Spot::left:
      return is_left;
    case Spot::right:
      return is_right;
  }
  return false;
}

bool Traits::bars(std::int64_t value, const Scope& place) const {
  return any(barred,
             [&](const auto& one) { return one.second == value && is_at(one.first, place); });
}

std::optional<char> Traits::affix_at(const Scope& place) const {
  const std::int64_t left = place.columns - place.column;
  if (place.column < std::ssize(prefix)) return prefix[place.column];
  return left > 0 && left <= std::ssize(suffix) ? std::optional(suffix.end()[-left]) : std::nullopt;
}

std::vector<const Node*> Format::cells_of_grids() const {
  std::vector<const Node*> cells;
  for_each_node(grammar, [&](const Node& table) {
    if (table.kind != Node::Kind::lines || table.body.empty()) return;
    const Node& row = table.body.front();
    if (row.repeats() && row.kind != Node::Kind::lines && !row.count.is_free && !row.body.empty())
      cells.push_back(&row.body.front());
  });
  return cells;
}

std::optional<std::pair<int, int>> Format::ends_in(const Node& table, int bound) const {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(table.body); ++place) {
    if (traits[table.body[place].id].bound == bound) places.push_back(place);
  }
  if (table.kind != Node::Kind::lines || places.size() < 2) return std::nullopt;
  if (!traits[table.body.front().id].is_listed) return std::nullopt;
  return std::pair(places[0], places[1]);
}

Format study_samples(Grammar grammar, std::span<const std::string_view> samples,
                     std::shared_ptr<const Notation> notation) {
  Format format{std::move(grammar), std::vector<Traits>(kMostNodes), std::move(notation)};
  std::vector<Document> documents;
  for (const std::string_view sample : samples) {
    if (auto document = format.read(sample)) documents.push_back(std::move(*document));
  }
  const Inference inference(format, documents);
  return format;
}

}  // namespace gridmax::format
