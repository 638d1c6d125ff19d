#pragma once

#include "base/random.hpp"
#include "judge/input/compose.hpp"

namespace gridmax::format {

using Edge = std::pair<std::int64_t, std::int64_t>;
using Edges = std::vector<Edge>;

/// The vertices of these may count from 0 or from 1.
bool is_connected(const Edges& edges, std::int64_t vertices);
bool is_strongly_connected(const Edges& edges, std::int64_t vertices);
bool has_two_way_edges(const Edges& edges);

/// Edges for a table, on vertices from 0: a spanning tree first, and no edge twice for as long as
/// there is room. Each goes from a lower vertex to a higher one, unless the samples had cycles.
Edges edges_for(const Traits& table, std::int64_t vertices, std::int64_t count, Style style,
                Random& random);

}  // namespace gridmax::format
