#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/error.hpp"
#include "solve/reader/text_stream.hpp"

namespace gridmax::reader {

/// A line cut into cells, without its quotes, padding and comment.
struct Line {
  struct Word {
    std::uint32_t start = 0;  ///< In `text`.
    std::uint32_t length = 0;
    std::int64_t column = 0;
  };

  std::int64_t number = 0;
  std::string text;  ///< The cells, with a space between each two.
  std::vector<Word> words;
  char delimiter = 0;               ///< The tab, comma or semicolon between cells, if any.
  bool spaced = false;              ///< Whether some cells have only spaces between them.
  std::optional<InputError> fault;  ///< Why it cannot be a row. It could still be a title.
  bool unfinished = false;          ///< A very long line comes in parts, and more follow.

  [[nodiscard]] std::size_t size() const { return words.size(); }
  [[nodiscard]] std::string_view cell(std::size_t index) const {
    return std::string_view(text).substr(words[index].start, words[index].length);
  }
  [[nodiscard]] Place place(std::size_t index = 0) const { return {number, words[index].column}; }
};

/// "a comma", "a tab", ...
Phrase separator_name(char separator);

/// Cuts text into lines of cells. It passes over blank lines, comments and Markdown fences, and
/// refuses binary and endless input.
class LineSplitter {
 public:
  explicit LineSplitter(const Input& input) : stream_(input) {}

  /// The next line that has cells, or the next part of an unfinished one.
  std::optional<Line> next();

  /// The next line as it stands, for the fast path. `skip_line` then moves past it.
  std::optional<std::string_view> peek_line(std::size_t max_bytes);
  void skip_line(std::string_view line);

  /// The last line that was read, or is being read.
  [[nodiscard]] std::int64_t line_number() const { return line_number_; }

 private:
  // What stands between two cells.
  struct Gap {
    char delimiter = 0;
    int delimiters = 0;
    bool only_tabs = true;
  };

  void read_line(Line& line);
  void read_gap();
  void judge_gap(Line& line);
  void read_bare_cell(Line& line);
  void read_quoted_cell(Line& line);
  void copy_byte(Line& line);
  void skip_rest_of_line();
  bool at_line_end();
  bool at_cell_end();
  bool at_comment();
  std::size_t space_bytes();
  void advance(std::size_t bytes = 1);
  [[nodiscard]] Place place() const { return {line_number_, column_}; }

  TextStream stream_;
  std::int64_t line_number_ = 0;
  std::int64_t column_ = 1;
  std::size_t bytes_since_cell_ = 0;
  bool after_cr_ = false;

  // The line in hand.
  bool inside_line_ = false;
  bool has_cells_ = false;
  bool indented_ = false;
  Gap gap_;
  char delimiter_ = 0;
  bool spaced_ = false;
};

}  // namespace gridmax::reader
