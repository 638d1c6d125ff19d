#include "solve/reader/cell_values.hpp"

#include <algorithm>
#include <limits>

#include "base/refuse.hpp"
#include "base/text.hpp"
#include "solve/reader/number.hpp"

namespace gridmax::reader {

void append_cell(const Line& line, std::size_t index, const Format& format, Values& values) {
  const std::string_view cell = line.cell(index);
  Place place = line.place(index);
  if (!format.letters) {
    values.push_back(parse_number(cell, format.values, place));
    return;
  }
  for (std::size_t at = 0; at < cell.size(); ++at, ++place.column) {
    if (!is_letter(cell[at])) {
      const std::size_t bytes = std::max<std::size_t>(first_character(cell.substr(at)).bytes, 1);
      throw input_error(ErrorCode::not_a_letter, place, cell.substr(at, bytes));
    }
    values.push_back(to_capital(cell[at]));
  }
}

std::int64_t size_cell(const Line& line, std::size_t index, const Format& format) {
  using Limits = std::numeric_limits<std::int64_t>;
  try {
    return parse_number(line.cell(index), {Limits::min(), Limits::max()}, line.place(index));
  } catch (const InputError& error) {
    if (error.code() != ErrorCode::out_of_range) throw;
    throw input_error(ErrorCode::out_of_range, line.place(index), line.cell(index), 1,
                      format.max_side);
  }
}

}  // namespace gridmax::reader
