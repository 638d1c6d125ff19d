#pragma once

#include <string>
#include <string_view>

#include "gridmax/render.hpp"

namespace gridmax::report {

/// Lays out text for a terminal.
class Writer {
 public:
  static constexpr std::string_view kBold = "1";
  static constexpr std::string_view kGood = "1;32";
  static constexpr std::string_view kBad = "1;31";

  explicit Writer(const TextStyle& style) : style_(style) {}

  [[nodiscard]] std::string styled(std::string_view text, std::string_view look) const;
  void line(std::string_view text = {}) { text_.append(text) += '\n'; }
  /// After a blank line.
  void heading(std::string_view title);
  /// Lines after the first are a drawing, and are kept as they are.
  void paragraph(std::string_view text, std::string_view bullet = "");
  /// Someone else's text, made safe for a terminal. Of many lines, it keeps the first and the last.
  void quote(std::string_view text, std::size_t most_lines, std::string_view margin = "  ");

  /// As FILE:LINE: CODE.
  void source_line(std::string_view file, int number, std::string_view code);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  TextStyle style_;
  std::string text_;
};

}  // namespace gridmax::report
