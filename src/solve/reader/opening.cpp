#include "solve/reader/opening.hpp"

#include <algorithm>
#include <utility>

#include "base/refuse.hpp"
#include "base/text.hpp"
#include "solve/reader/number.hpp"

namespace gridmax::reader {
namespace {

// How far to look for a size line.
constexpr std::size_t kMaxTitleLines = 1000;
constexpr std::size_t kMaxTitleBytes = 1 << 18;

template <class Test>
std::size_t count_cells(const Line& line, Test test) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < line.size(); ++index) count += test(line.cell(index)) ? 1 : 0;
  return count;
}

bool is_word(std::string_view cell) { return std::all_of(cell.begin(), cell.end(), is_letter); }

// True of a number in a form that is refused, such as 50% or one with a typeset minus sign.
bool starts_like_number(std::string_view cell) {
  const char32_t code = first_character(cell).code;
  const bool full_width_digit = code >= 0xFF10 && code <= 0xFF19;
  return is_digit(cell.front()) || is_number(cell) || code == 0x2212 || full_width_digit;
}

bool is_all_numbers(const Line& line) { return count_cells(line, is_number) == line.size(); }

// One or two numbers, then nothing but letters.
bool is_lone_line_of_letters(const Line& line) {
  const std::size_t size_cells = line.size() > 1 && is_number(line.cell(1)) ? 2 : 1;
  return is_number(line.cell(0)) && line.size() > size_cells &&
         count_cells(line, is_word) == line.size() - size_cells;
}

// With no size line nothing counts the rows, so a row with a slip in it must not pass for a title.
bool looks_like_row(const Line& line, const Format& format) {
  if (format.letters && count_cells(line, is_word) == line.size()) return true;
  return 2 * count_cells(line, is_number) >= line.size() ||
         (line.size() >= 3 && count_cells(line, starts_like_number) == line.size());
}

// Reads up to the first line of numbers. Returns false if it gave up looking.
bool read_to_numbers(LineSplitter& splitter, std::deque<Line>& lines) {
  for (std::size_t bytes = 0; lines.size() <= kMaxTitleLines && bytes <= kMaxTitleBytes;) {
    std::optional<Line> line = splitter.next();
    if (!line) return true;
    bytes += line->text.size();
    lines.push_back(std::move(*line));
    if (is_all_numbers(lines.back()) || lines.back().unfinished) return true;
  }
  return false;
}

}  // namespace

Opening read_opening(LineSplitter& splitter, const Format& format, const Input& input) {
  Opening opening;
  std::deque<Line>& lines = opening.lines;
  const bool settled = read_to_numbers(splitter, lines);
  if (lines.empty()) throw input_error(ErrorCode::empty_input, {1});

  const Line& last = lines.back();
  auto start = std::prev(lines.end());
  if (!is_all_numbers(last) || last.size() > 2) {
    const bool sized_letters = format.letters && is_lone_line_of_letters(last);
    if (!sized_letters) {
      start = std::find_if(lines.begin(), lines.end(),
                           [&](const Line& line) { return looks_like_row(line, format); });
    }
    if (start == lines.end()) {
      if (!settled || last.unfinished) throw input_error(ErrorCode::endless_input, last.place());
      throw input_error(ErrorCode::no_board, lines.front().place(), lines.front().text);
    }
    const bool may_be_lone = sized_letters || (&*start == &last && is_all_numbers(last));
    opening.kind = may_be_lone ? Opening::Kind::lone_line : Opening::Kind::first_row;
  }

  for (auto title = lines.begin(); title != start && input.on_title; ++title) {
    input.on_title(title->number, excerpt(title->text));
  }
  lines.erase(lines.begin(), start);

  if (opening.kind == Opening::Kind::lone_line && !lines.front().unfinished) {
    if (std::optional<Line> next = splitter.next()) {
      opening.kind = Opening::Kind::first_row;
      lines.push_back(std::move(*next));
    }
  }
  return opening;
}

}  // namespace gridmax::reader
