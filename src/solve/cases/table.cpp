#include "solve/cases/table.hpp"

#include <algorithm>
#include <functional>

#include "base/cells.hpp"
#include "base/formatted.hpp"

namespace gridmax::cases {

bool is_one_colour(const Table& table) {
  const auto values = table.values();
  return std::adjacent_find(values.begin(), values.end(), std::not_equal_to()) == values.end();
}

std::string size_line(Size size, const Limits& limits) {
  if (limits.square && size.rows == size.cols) return formatted("{}\n", size.rows);
  return formatted("{} {}\n", size.rows, size.cols);
}

std::string rows_text(const Table& table, const Limits& limits) {
  std::string text;
  for (const Cell cell : cells_of(table)) {
    if (limits.letters.empty()) {
      if (cell.col > 1) text += ' ';
      text += std::to_string(table[cell]);
    } else {
      text += static_cast<char>(table[cell]);
    }
    if (cell.col == table.cols()) text += '\n';
  }
  return text;
}

Table transposed(const Table& table) {
  Table turned(table.cols(), table.rows());
  for (const Cell cell : cells_of(table)) turned[{cell.col, cell.row}] = table[cell];
  return turned;
}

}  // namespace gridmax::cases
