#include "solve/reader/lone_line.hpp"

#include <algorithm>
#include <utility>

#include "base/refuse.hpp"
#include "solve/reader/number.hpp"

namespace gridmax::reader {

LoneLine::LoneLine(Line line, LineSplitter& splitter, const Format& format, std::size_t known_bytes)
    : line_(std::move(line)), splitter_(splitter), format_(format), size_text_(line_.cell(0)) {
  if (line_.fault) throw InputError(*line_.fault);
  const std::int64_t first = size_cell(line_, 0, format_);
  if (!is_number(line_.cell(1))) {
    layout_ = checked_layout(format_, first, first, line_.place());
  } else if (format_.letters || !format_.one_number_size) {
    layout_ = checked_layout(format_, first, size_cell(line_, 1, format_), line_.place());
    size_text_.append(" ").append(line_.cell(next_cell_++));
  } else {
    choose_size_by_count(first, parse_number(line_.cell(1), format_.values, line_.place(1)));
  }
  // Nothing but its end shows that such a line is wrong, and an endless one would be read for
  // hours.
  constexpr std::size_t kMostCellsOnTrust = 25'000'000;
  const auto cells = static_cast<std::size_t>(layout_.height) * layout_.width;
  if (line_.unfinished && cells > std::max(kMostCellsOnTrust, known_bytes)) {
    throw input_error(ErrorCode::row_length, {line_.number}, 1, count_text(layout_.width, true),
                      layout_.width, format_.letters ? "letters" : "numbers");
  }
}

// The second number is either the width or the first cell, and only the count can tell.
void LoneLine::choose_size_by_count(std::int64_t first, std::int64_t second) {
  layout_ = checked_layout(format_, first, first, line_.place());
  const bool may_be_width = second >= 1 && second <= format_.max_side;
  const Layout oblong{layout_.height, may_be_width ? static_cast<int>(second) : layout_.width};
  const std::string oblong_text = size_text_ + ' ' + std::to_string(second);

  const auto most_cells = static_cast<std::size_t>(max_rows(format_, layout_)) *
                          static_cast<std::size_t>(std::max(layout_.width, oblong.width));
  if (read_ahead(most_cells + 2)) throw wrong_count(count_text(most_cells, true));
  const auto cells = static_cast<std::int64_t>(waiting());
  const bool square_fits = fits(layout_, cells);
  const bool oblong_fits = may_be_width && fits(oblong, cells - 1);
  if (square_fits && oblong_fits) {
    throw input_error(ErrorCode::ambiguous_size, {line_.number}, size_text_, oblong_text);
  }
  if (!square_fits && !oblong_fits) throw wrong_count(count_text(cells, false));
  if (oblong_fits) {
    layout_ = oblong;
    size_text_ = oblong_text;
    dealt_ = 1;
  }
}

bool LoneLine::next_row(Values& row) {
  const auto width = static_cast<std::size_t>(layout_.width);
  if (rows_ < max_rows(format_, layout_) && read_ahead(width)) {
    const auto start = values_.begin() + static_cast<std::ptrdiff_t>(dealt_);
    row.assign(start, start + layout_.width);
    dealt_ += width;
    ++rows_;
    return true;
  }
  constexpr std::size_t kSurplusWorthCounting = 100'000;
  const bool goes_on = read_ahead(kSurplusWorthCounting);
  const std::int64_t cells = rows_ * layout_.width + static_cast<std::int64_t>(waiting());
  if (!fits(layout_, cells)) throw wrong_count(count_text(cells, goes_on));
  if (const auto extra = splitter_.next()) {
    throw input_error(ErrorCode::extra_rows, extra->place(), rows_, extra->text);
  }
  return false;
}

bool LoneLine::read_ahead(std::size_t count) {
  if (waiting() >= count) return true;
  values_.erase(values_.begin(), values_.begin() + static_cast<std::ptrdiff_t>(dealt_));
  dealt_ = 0;
  for (; waiting() < count; ++next_cell_) {
    if (next_cell_ == line_.size()) {
      std::optional<Line> part = line_.unfinished ? splitter_.next() : std::nullopt;
      if (!part) return false;
      if (part->fault) throw InputError(*part->fault);
      line_ = std::move(*part);
      next_cell_ = 0;
    }
    const auto before = std::ssize(values_);
    append_cell(line_, next_cell_, format_, values_);
    const auto added = std::ssize(values_) - before;
    const bool whole_row = added == layout_.width && before % layout_.width == 0;
    if (added > 1 && !whole_row && !fits(layout_, added)) {
      throw input_error(ErrorCode::broken_row, line_.place(next_cell_), line_.cell(next_cell_));
    }
  }
  return true;
}

bool LoneLine::fits(Layout layout, std::int64_t cells) const {
  return cells % layout.width == 0 && allows_rows(format_, layout, cells / layout.width);
}

InputError LoneLine::wrong_count(const Text& found) const {
  return input_error(ErrorCode::cell_count, {line_.number}, size_text_, found,
                     allowed_rows_text(format_, layout_, layout_.width));
}

}  // namespace gridmax::reader
