#include "judge/input/edges.hpp"

#include <numeric>

#include "base/key_set.hpp"
#include "base/select.hpp"
#include "judge/input/disjoint_sets.hpp"

namespace gridmax::format {
namespace {

std::int64_t count_reached(Edges edges, std::int64_t start) {
  std::sort(edges.begin(), edges.end());
  std::set reached{start};
  for (std::vector waiting{start}; !waiting.empty();) {
    const std::int64_t from = waiting.back();
    waiting.pop_back();
    auto edge = std::lower_bound(edges.begin(), edges.end(), Edge(from, INT64_MIN));
    for (; edge != edges.end() && edge->first == from; ++edge) {
      if (reached.insert(edge->second).second) waiting.push_back(edge->second);
    }
  }
  return std::ssize(reached);
}

std::int64_t pairs_of(std::int64_t vertices) { return vertices * (vertices - 1) / 2; }

Edges rising_edges(std::int64_t vertices, std::int64_t count, Style style, bool is_ring,
                   Random& random) {
  const bool is_path =
      is_ring || style == Style::low || style == Style::rising || style == Style::far;
  const bool is_star = style == Style::high || style == Style::falling;
  const auto below = [&](std::int64_t end) {
    return static_cast<std::int64_t>(random.next() % end);
  };
  Edges edges;
  KeySet taken;
  const bool has_room = count <= pairs_of(vertices);
  const auto add = [&](std::int64_t one, std::int64_t other) {
    if (one > other) std::swap(one, other);
    const bool needs_check = has_room && count >= vertices;
    if (one != other && (!needs_check || taken.insert(one * vertices + other)))
      edges.emplace_back(one, other);
  };
  const bool spans = count >= vertices - 1 || is_path || is_star;
  if (style == Style::tangled && vertices > 1 && !is_ring) {
    std::vector<std::int64_t> path(std::min(vertices, count + 1) - 1);
    std::iota(path.begin(), path.end(), 1);
    random.shuffle(path);
    for (std::int64_t last = 0; const std::int64_t next : path)
      add(std::exchange(last, next), next);
  }
  for (std::int64_t next = std::ssize(edges) + 1;
       spans && next < vertices && std::ssize(edges) < count; ++next)
    add(is_path ? next - 1 : is_star ? 0 : below(next), next);
  if (is_ring) add(0, vertices - 1);
  const bool is_dense = has_room && 4 * count > vertices * vertices;
  for (std::int64_t gap = 1; is_dense && gap < vertices; ++gap) {
    for (std::int64_t one = 0; one + gap < vertices && std::ssize(edges) < count; ++one)
      add(one, one + gap);
  }
  while (vertices > 1 && std::ssize(edges) < count) {
    const std::int64_t one = below(vertices);
    add(one, below(vertices));
  }
  edges.resize(count);
  return edges;
}

void turn_round(Edge& edge) { std::swap(edge.first, edge.second); }

}  // namespace

bool is_connected(const Edges& edges, std::int64_t vertices) {
  if (vertices < 0 || vertices > std::ssize(edges) + 1) return false;
  DisjointSets sets(vertices + 1);
  std::int64_t merges = 0;
  for (const auto& [one, other] : edges) {
    if (std::min(one, other) < 0 || std::max(one, other) > vertices) return false;
    if (sets.merge(one, other)) ++merges;
  }
  return merges >= vertices - 1;
}

bool is_strongly_connected(const Edges& edges, std::int64_t vertices) {
  if (edges.empty()) return vertices <= 1;
  Edges turned = edges;
  std::for_each(turned.begin(), turned.end(), turn_round);
  const std::int64_t start = edges.front().first;
  return count_reached(edges, start) == vertices && count_reached(turned, start) == vertices;
}

bool has_two_way_edges(const Edges& edges) {
  const std::set all(edges.begin(), edges.end());
  return any(edges, [&](const Edge& one) {
    return one.first != one.second && all.contains({one.second, one.first});
  });
}

Edges edges_for(const Traits& table, std::int64_t vertices, std::int64_t count, Style style,
                Random& random) {
  const bool is_ring = table.is_strongly_connected && vertices > 2;
  const bool has_more_room = table.has_two_way_edges || table.has_loops;
  const std::int64_t simple = has_more_room ? std::min(count, pairs_of(vertices)) : count;
  Edges edges = rising_edges(vertices, simple, style, is_ring, random);
  const bool has_cycles = table.has_two_way_edges &&
                          (style == Style::low || style == Style::extreme || style == Style::usual);
  for (std::int64_t at = std::max<std::int64_t>(vertices - 1, 0); at < simple; ++at) {
    if ((is_ring && at == vertices - 1) || (has_cycles && random.one_in(2))) turn_round(edges[at]);
  }
  for (std::int64_t at = 0; table.has_two_way_edges && at < simple && std::ssize(edges) < count;
       ++at)
    turn_round(edges.emplace_back(Edge(edges[at])));
  // The first vertex comes last, since as a cell of a grid it is often kept free.
  for (std::int64_t one = vertices - 1; table.has_loops && one >= 0 && std::ssize(edges) < count;
       --one)
    edges.emplace_back(one, one);
  append(edges, rising_edges(vertices, count - std::ssize(edges), Style::random, false, random));
  return edges;
}

}  // namespace gridmax::format
