#include "solve/reader/line_splitter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/formatted.hpp"
#include "base/refuse.hpp"
#include "base/text.hpp"

namespace gridmax::reader {
namespace {

// Past these, input counts as endless. A spreadsheet's million empty rows fit in the first.
constexpr std::size_t kMaxBytesBetweenCells = 8 << 20;
constexpr std::size_t kMaxCellBytes = 1 << 20;
// A part is longer than any row, so only a whole board on one line comes in several.
constexpr std::size_t kMaxPartCells = 1 << 17;
constexpr std::size_t kMaxPartBytes = 4 << 20;

bool is_delimiter(int byte) { return byte == '\t' || byte == ',' || byte == ';'; }

bool is_binary(int byte) {
  // Shift and escape codes occur in titles in the ISO 2022 encodings.
  constexpr std::string_view kTextControls = "\t\n\v\f\r\x0E\x0F\x1B";
  return byte < ' ' && kTextControls.find(static_cast<char>(byte)) == std::string_view::npos;
}

}  // namespace

Phrase separator_name(char separator) {
  switch (separator) {
    case ',':
      return {"a comma", "쉼표"};
    case ';':
      return {"a semicolon", "세미콜론"};
    case '\t':
      return {"a tab", "탭"};
    default:
      return {"a space", "공백"};
  }
}

std::optional<Line> LineSplitter::next() {
  Line line;
  while (line.words.empty()) {
    if (!inside_line_) {
      if (after_cr_ && stream_.peek() == '\n') stream_.skip(1);
      after_cr_ = false;
      if (stream_.peek() == TextStream::kEnd) return std::nullopt;
      ++line_number_;
      column_ = 1;
      inside_line_ = true;
      has_cells_ = indented_ = spaced_ = false;
      gap_ = {};
      delimiter_ = 0;
    }
    line.fault.reset();
    read_line(line);
  }
  line.number = line_number_;
  line.delimiter = delimiter_;
  line.spaced = spaced_;
  line.unfinished = inside_line_;
  return line;
}

std::optional<std::string_view> LineSplitter::peek_line(std::size_t max_bytes) {
  if (after_cr_ && stream_.peek() == '\n') {
    stream_.skip(1);
    after_cr_ = false;
  }
  return stream_.peek_line(max_bytes);
}

void LineSplitter::skip_line(std::string_view line) {
  stream_.skip(line.size() + 1);
  ++line_number_;
  bytes_since_cell_ = 0;
  after_cr_ = false;
}

void LineSplitter::read_line(Line& line) {
  for (read_gap(); !at_line_end() && !at_comment(); read_gap()) {
    if (line.size() == kMaxPartCells || line.text.size() > kMaxPartBytes) return;
    if (!line.words.empty()) line.text += ' ';
    const std::size_t start = line.text.size();
    const std::int64_t column = column_;
    line.words.push_back({static_cast<std::uint32_t>(start), 0, column});
    if (stream_.peek() == '"') {
      read_quoted_cell(line);
    } else {
      read_bare_cell(line);
    }

    if (line.text.size() == start) {  // "" is as empty as nothing at all
      line.words.pop_back();
      if (!line.words.empty()) line.text.pop_back();
      if (gap_.delimiters == 0 && !is_delimiter(stream_.peek())) gap_.delimiters = 2;
      gap_.only_tabs = false;
      continue;
    }
    line.words.back().length = static_cast<std::uint32_t>(line.text.size() - start);
    judge_gap(line);
    bytes_since_cell_ = 0;
  }
  skip_rest_of_line();
}

void LineSplitter::read_gap() {
  for (;;) {
    const int byte = stream_.peek();
    if (is_delimiter(byte)) {
      gap_.delimiter = static_cast<char>(byte);
      ++gap_.delimiters;
      gap_.only_tabs = gap_.only_tabs && byte == '\t';
      advance();
    } else if (const std::size_t bytes = space_bytes(); bytes > 0) {
      advance(bytes);
    } else {
      return;
    }
  }
}

// Looks at what came before the cell that was just read.
void LineSplitter::judge_gap(Line& line) {
  const Gap gap = std::exchange(gap_, {});
  const Place where{line_number_, line.words.back().column};
  const auto note = [&](ErrorCode code, auto... values) {
    if (!line.fault) line.fault = input_error(code, where, values...);
  };

  if (!std::exchange(has_cells_, true)) {
    // Leading tabs indent a line, unless tabs turn out to separate its cells.
    indented_ = gap.delimiters > 0;
    if (!gap.only_tabs) note(ErrorCode::empty_cell);
    return;
  }
  if (gap.delimiters > 1 || (indented_ && gap.delimiter == '\t')) note(ErrorCode::empty_cell);
  if (gap.delimiters == 0) {
    spaced_ = true;
  } else if (delimiter_ != 0 && delimiter_ != gap.delimiter) {
    note(ErrorCode::mixed_separators, separator_name(delimiter_), separator_name(gap.delimiter));
  } else {
    delimiter_ = gap.delimiter;
  }
  if (spaced_ && (delimiter_ == ',' || delimiter_ == ';')) {
    note(ErrorCode::mixed_separators, separator_name(delimiter_), separator_name(' '));
  }
}

void LineSplitter::read_bare_cell(Line& line) {
  while (!at_cell_end()) copy_byte(line);
}

void LineSplitter::read_quoted_cell(Line& line) {
  const Place opening = place();
  advance();
  std::size_t trimmed_size = line.text.size();
  while (!at_line_end() && stream_.peek() != '"') {
    if (const std::size_t bytes = space_bytes(); bytes > 0) {
      if (line.text.size() > line.words.back().start) line.text += ' ';
      advance(bytes);
    } else {
      copy_byte(line);
      trimmed_size = line.text.size();
    }
  }
  line.text.resize(trimmed_size);
  const bool closed = !at_line_end();
  if (closed) advance();
  if (closed && at_cell_end()) return;
  if (!line.fault) line.fault = input_error(ErrorCode::bad_quote, opening);
  if (line.text.size() == line.words.back().start) line.text += '"';
  read_bare_cell(line);
}

void LineSplitter::copy_byte(Line& line) {
  if (line.text.size() - line.words.back().start > kMaxCellBytes) {
    throw input_error(ErrorCode::endless_input, place());
  }
  line.text += static_cast<char>(stream_.peek());
  advance();
}

void LineSplitter::skip_rest_of_line() {
  while (!at_line_end()) advance();
  after_cr_ = stream_.peek() == '\r';
  if (stream_.peek() != TextStream::kEnd) advance();
  inside_line_ = false;
}

bool LineSplitter::at_line_end() {
  const int byte = stream_.peek();
  return byte == '\n' || byte == '\r' || byte == TextStream::kEnd;
}

bool LineSplitter::at_cell_end() {
  return at_line_end() || is_delimiter(stream_.peek()) || space_bytes() > 0;
}

bool LineSplitter::at_comment() {
  const auto at = [&](std::string_view text) { return stream_.peek(text.size()) == text; };
  const int byte = stream_.peek();
  if (byte == '`' || byte == '~') return !has_cells_ && (at("```") || at("~~~"));
  if (byte != '#') return false;
  // A spreadsheet's failed formula must not pass for a comment and take its row with it.
  constexpr std::array kFormulaErrors{"#N/A",  "#REF!",  "#DIV/0!", "#VALUE!",
                                      "#NUM!", "#NAME?", "#NULL!"};
  return std::none_of(kFormulaErrors.begin(), kFormulaErrors.end(), at);
}

std::size_t LineSplitter::space_bytes() {
  const int byte = stream_.peek();
  if (byte < 0x80) return byte != TextStream::kEnd && is_space(static_cast<char32_t>(byte)) ? 1 : 0;
  const auto [code, bytes] = first_character(stream_.peek(byte < 0xE0 ? 2 : 3));
  return is_space(code) ? bytes : 0;
}

void LineSplitter::advance(std::size_t bytes) {
  const int byte = stream_.peek();
  if (is_binary(byte)) {
    throw input_error(ErrorCode::binary_input, place(), formatted("0x{:02X}", byte));
  }
  bytes_since_cell_ += bytes;
  if (bytes_since_cell_ > kMaxBytesBetweenCells) {
    throw input_error(ErrorCode::endless_input, place());
  }
  if ((byte & 0xC0) != 0x80) ++column_;  // columns count characters, not bytes
  stream_.skip(bytes);
}

}  // namespace gridmax::reader
