#pragma once

#include <cstdint>
#include <string>

#include "solve/reader/cell_values.hpp"
#include "solve/reader/layout.hpp"
#include "solve/reader/line_splitter.hpp"

namespace gridmax::reader {

/// Deals out, as rows, a whole input that was pasted on one line. Members throw InputError.
class LoneLine {
 public:
  /// `splitter` and `format` must outlive it. `known_bytes` is the input's length, or 0.
  LoneLine(Line line, LineSplitter& splitter, const Format& format, std::size_t known_bytes);

  [[nodiscard]] Layout layout() const { return layout_; }
  /// Returns false after the last row.
  bool next_row(Values& row);

 private:
  void choose_size_by_count(std::int64_t first, std::int64_t second);
  /// Tries to have `count` cells waiting.
  bool read_ahead(std::size_t count);
  [[nodiscard]] std::size_t waiting() const { return values_.size() - dealt_; }
  [[nodiscard]] bool fits(Layout layout, std::int64_t cells) const;
  [[nodiscard]] InputError wrong_count(const Text& found) const;

  Line line_;
  std::size_t next_cell_ = 1;
  LineSplitter& splitter_;
  const Format& format_;
  Layout layout_;
  std::string size_text_;
  Values values_;
  std::size_t dealt_ = 0;
  std::int64_t rows_ = 0;
};

}  // namespace gridmax::reader
