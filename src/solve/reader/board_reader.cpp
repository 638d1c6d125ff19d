#include "solve/reader/board_reader.hpp"

#include <utility>

#include "base/refuse.hpp"
#include "solve/reader/opening.hpp"

namespace gridmax::reader {

BoardReader::BoardReader(const Input& input, Format format, Path path)
    : format_(std::move(format)),
      path_(path),
      size_hint_(input.size_hint),
      parse_small_numbers_(small_number_parser(input.simd)),
      splitter_(input) {
  Opening opening = read_opening(splitter_, format_, input);
  Line& first = opening.lines.front();
  start_ = {first.number};
  switch (opening.kind) {
    case Opening::Kind::size_line:
      read_size(first);
      break;
    case Opening::Kind::lone_line:
      layout_ = lone_line_.emplace(std::move(first), splitter_, format_, size_hint_).layout();
      break;
    case Opening::Kind::first_row:
      parse_row(first);
      layout_.width = checked_layout(format_, 1, std::ssize(values_), start_).width;
      waiting_ = std::move(opening.lines);
      break;
  }
}

void BoardReader::read_size(const Line& line) {
  if (line.fault) throw InputError(*line.fault);
  const std::int64_t height = size_cell(line, 0, format_);
  layout_ = checked_layout(format_, height, size_cell(line, line.size() - 1, format_), start_);
  if (line.size() == 1 && !format_.one_number_size) {
    throw input_error(ErrorCode::size_needs_two, start_, line.text);
  }
}

bool BoardReader::read_row() {
  if (!read_clean_row()) {
    if (!(lone_line_ ? lone_line_->next_row(values_) : read_general_row())) return false;
    row_.resize(values_.size() + kRowSlack);
    if (format_.letters) {
      std::copy(values_.begin(), values_.end(), letters());
    } else {
      std::copy(values_.begin(), values_.end(), row_.begin());
    }
  }
  ++rows_;
  return true;
}

bool BoardReader::read_clean_row() {
  if (path_ == Path::general || lone_line_ || !waiting_.empty()) return false;
  if (rows_ == max_rows(format_, layout_)) return false;
  const auto count = static_cast<std::size_t>(width());
  constexpr std::size_t kMaxBytesPerNumber = 13;
  const auto line = splitter_.peek_line(2 + count * (format_.letters ? 1 : kMaxBytesPerNumber));
  if (!line || line->size() < count) return false;

  const std::string_view text = line->substr(0, line->size() - (line->ends_with('\r') ? 1 : 0));
  row_.resize(count + kRowSlack);
  const bool clean =
      format_.letters
          ? parse_solid_letters(text, count, letters())
          : (parse_small_numbers_ != nullptr && parse_small_numbers_(text, count, row_.data())) ||
                parse_plain_numbers(text, format_.values, count, row_.data());
  if (clean) splitter_.skip_line(*line);
  return clean;
}

bool BoardReader::read_general_row() {
  std::optional<Line> line;
  if (waiting_.empty()) {
    line = splitter_.next();
  } else {
    line = std::move(waiting_.front());
    waiting_.pop_front();
  }
  if (!line) {
    check_row_count();
    return false;
  }
  if (rows_ == max_rows(format_, layout_)) refuse_extra_row(*line);

  parse_row(*line);
  const auto found = std::ssize(values_);
  if (found == width()) return true;
  const bool exchanged = rows_ == 0 && found == height();
  const std::string noun = format_.letters ? "letter" : "number";
  throw input_error(exchanged ? ErrorCode::size_exchanged : ErrorCode::row_length, {line->number},
                    rows_ + 1, count_text(found, line->unfinished), width(),
                    found == 1 ? noun : noun + 's');
}

void BoardReader::parse_row(const Line& line) {
  check_separators(line);
  values_.clear();
  for (std::size_t index = 0; index < line.size(); ++index) {
    append_cell(line, index, format_, values_);
  }
  if (line.size() > 1 && values_.size() > line.size()) {
    throw input_error(ErrorCode::broken_row, line.place(), line.text);
  }
}

// A comma may be a decimal or thousands mark, and so may a space where no size line can tell.
void BoardReader::check_separators(const Line& line) {
  if (line.fault) throw InputError(*line.fault);
  if (line.delimiter == 0) return;
  const auto mixed_with = [&](char other) {
    return input_error(ErrorCode::mixed_separators, {line.number}, separator_name(line.delimiter),
                       separator_name(other));
  };
  if (line.spaced && height() == 0) throw mixed_with(' ');
  if (delimiter_ != 0 && (delimiter_ == ',') != (line.delimiter == ',')) {
    throw mixed_with(delimiter_);
  }
  delimiter_ = line.delimiter;
}

void BoardReader::refuse_extra_row(const Line& line) const {
  const Place place{line.number};
  if (height() == 0 ? format_.unsized_stack == 0 : format_.any_rows_up_to > 0) {
    throw input_error(ErrorCode::too_many_rows, place,
                      worded({"{0} or more", "{0} 이상"}, rows_ + 1), rows_);
  }
  if (height() == 0)
    throw input_error(ErrorCode::size_missing, place, Phrase{"more", "그 이상"}, width(), rows_);
  throw input_error(ErrorCode::extra_rows, place, rows_, line.text);
}

void BoardReader::check_row_count() const {
  if (allows_rows(format_, layout_, rows_)) return;
  const Place end{splitter_.line_number()};
  if (height() == 0) {
    throw input_error(ErrorCode::size_missing, end, rows_, width(), max_rows(format_, layout_));
  }
  throw input_error(ErrorCode::missing_rows, end, rows_, allowed_rows_text(format_, layout_));
}

}  // namespace gridmax::reader
