#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/refuse.hpp"

namespace gridmax::constraints {

/// One line of a limits text, a token at a time. Members throw Error, which names the line.
class Tokens {
 public:
  Tokens(std::string_view line, std::string_view file, int number);

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] int indent() const { return indent_; }
  [[nodiscard]] const std::string& comment() const { return comment_; }
  [[nodiscard]] const std::vector<std::string>& all() const { return tokens_; }

  [[nodiscard]] bool is_done() const { return next_ >= tokens_.size(); }
  /// Empty past the end.
  [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const;
  std::string next();
  /// Moves past it, if it is next.
  bool take(std::string_view token);
  void expect(std::string_view token);
  void expect_end() const;

  [[noreturn]] void refuse_next(const Text& expected) const;
  template <class... Values>
  [[noreturn]] void refuse(const Phrase& pattern, const Values&... values) const {
    throw error({"{0}:{1}: {2}", "{0}:{1}: {2}"}, printable(file_), line_,
                worded(pattern, values...));
  }

 private:
  std::string_view file_;
  int line_;
  int indent_ = 0;
  std::vector<std::string> tokens_;
  std::string comment_;
  std::size_t next_ = 0;
};

inline bool is_name(std::string_view token) {
  return !token.empty() && (is_letter(token[0]) || token[0] == '_' || (token[0] & 0x80) != 0);
}
inline bool is_quoted(std::string_view token) { return token.starts_with('"'); }

}  // namespace gridmax::constraints
