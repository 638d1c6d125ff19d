#pragma once

#include "judge/input/document.hpp"
#include "judge/input/edges.hpp"

// What is asked of a sample's lists, and again of a new input's.
namespace gridmax::format {

/// Whether it repeats a single line.
bool is_table(const Node& node);
/// With one word to a row.
bool is_table_of_words(const Node& node);

/// The values of the node at `place` in a repeat's body.
std::vector<std::int64_t> column_of(const Node& repeat, const Item& item, std::size_t place);
/// `ends` are the places of two columns.
Edges edges_in(const Node& table, const Item& item, std::pair<int, int> ends);

bool are_distinct(std::vector<std::int64_t> values);
/// Of edges, only the ends count.
bool has_distinct_rows(const Node& table, const Item& item,
                       std::optional<std::pair<int, int>> ends);
bool is_power(std::int64_t value, int base);

}  // namespace gridmax::format
