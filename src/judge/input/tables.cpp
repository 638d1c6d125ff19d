#include "judge/input/tables.hpp"

namespace gridmax::format {

using Values = std::vector<std::int64_t>;

Values column_of(const Node& repeat, const Item& item, std::size_t place) {
  Values values;
  for (; place < item.parts.size(); place += repeat.body.size())
    values.push_back(item.parts[place].value);
  return values;
}

bool are_distinct(Values values) {
  std::sort(values.begin(), values.end());
  return std::adjacent_find(values.begin(), values.end()) == values.end();
}

bool is_table(const Node& node) {
  return node.kind == Node::Kind::lines &&
         std::none_of(node.body.begin(), node.body.end() - 1,
                      [](const Node& one) {
                        return one.kind == Node::Kind::lines || one.kind == Node::Kind::line_end;
                      }) &&
         node.body.back().kind == Node::Kind::line_end;
}

bool is_table_of_words(const Node& node) {
  return is_table(node) && node.body.size() == 2 && node.body[0].kind == Node::Kind::letters &&
         node.body[0].count.is_free;
}

bool has_distinct_rows(const Node& table, const Item& item,
                       std::optional<std::pair<int, int>> ends) {
  std::set<Values> rows;
  for (auto row = item.parts.begin(); row != item.parts.end(); row += std::ssize(table.body)) {
    Values values;
    if (ends) {
      values = {row[ends->first].value, row[ends->second].value};
    } else if (is_table_of_words(table)) {
      values = column_of(table.body[0], *row, 0);
    } else {
      for (std::size_t at = 0; at < table.body.size(); ++at) values.push_back(row[at].value);
    }
    if (!rows.insert(std::move(values)).second) return false;
  }
  return true;
}

Edges edges_in(const Node& table, const Item& item, std::pair<int, int> ends) {
  Edges edges;
  for (auto row = item.parts.begin(); row != item.parts.end(); row += std::ssize(table.body))
    edges.emplace_back(row[ends.first].value, row[ends.second].value);
  return edges;
}

bool is_power(std::int64_t value, int base) {
  while (value > 1 && value % base == 0) value /= base;
  return value == 1;
}

}  // namespace gridmax::format
