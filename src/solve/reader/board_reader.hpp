#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "gridmax/grid.hpp"
#include "gridmax/input.hpp"
#include "solve/reader/cell_values.hpp"
#include "solve/reader/clean_row.hpp"
#include "solve/reader/layout.hpp"
#include "solve/reader/line_splitter.hpp"
#include "solve/reader/lone_line.hpp"

namespace gridmax::reader {

/// Reads any puzzle's board, a row at a time. Members throw InputError.
class BoardReader {
 public:
  /// Tests turn the fast path off, to hold it to the general one.
  enum class Path { fast, general };

  /// Reads as far as the size. `input` must outlive the reader.
  BoardReader(const Input& input, Format format, Path path = Path::fast);
  BoardReader(const BoardReader&) = delete;
  BoardReader& operator=(const BoardReader&) = delete;

  [[nodiscard]] int width() const { return layout_.width; }
  /// H on the size line, or 0 if there is none.
  [[nodiscard]] int height() const { return layout_.height; }
  /// Where the board starts.
  [[nodiscard]] Place place() const { return start_; }

  /// The next row, valid until the next call, or an empty one when the input has ended well.
  /// `Value` is char for letters, and a 32-bit integer for numbers.
  template <class Value>
  std::span<const Value> next_row() {
    static_assert(sizeof(Value) == 1 || sizeof(Value) == sizeof(std::uint32_t));
    if (!read_row()) return {};
    return {reinterpret_cast<const Value*>(row_.data()), static_cast<std::size_t>(width())};
  }

  template <class Value>
  Grid<Value> read_grid() {
    std::vector<Value> values;
    const std::size_t most = static_cast<std::size_t>(max_rows(format_, layout_)) * width();
    for (auto row = next_row<Value>(); !row.empty(); row = next_row<Value>()) {
      // Memory follows the text that is there, never the size that is claimed.
      if (values.size() == values.capacity()) {
        const std::size_t wanted = std::max(2 * values.size(), size_hint_ / sizeof(Value));
        values.reserve(std::min(most, (wanted / row.size() + 1) * row.size()));
      }
      values.insert(values.end(), row.begin(), row.end());
    }
    return {rows_, width(), std::move(values)};
  }

 private:
  void read_size(const Line& line);
  bool read_row();
  bool read_clean_row();
  bool read_general_row();
  void parse_row(const Line& line);
  void check_separators(const Line& line);
  void refuse_extra_row(const Line& line) const;
  void check_row_count() const;
  char* letters() { return reinterpret_cast<char*>(row_.data()); }

  Format format_;
  Path path_;
  std::size_t size_hint_;
  SmallNumberParser* parse_small_numbers_;
  LineSplitter splitter_;
  std::deque<Line> waiting_;
  std::optional<LoneLine> lone_line_;
  Layout layout_;
  Place start_;
  int rows_ = 0;
  char delimiter_ = 0;
  Values values_;
  std::vector<std::uint32_t> row_;
};

}  // namespace gridmax::reader
