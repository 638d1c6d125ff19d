#include "judge/limits/tokens.hpp"

namespace gridmax::constraints {
namespace {

// As they are pasted from a statement.
std::string in_plain_signs(std::string_view line) {
  std::string plain;
  while (!line.empty()) {
    const auto [code, bytes] = first_character(line);
    const std::size_t size = std::max<std::size_t>(bytes, 1);
    plain += code == U'≤' || code == U'≦'   ? "<="
             : code == U'≥' || code == U'≧' ? ">="
             : code == U'≠'                 ? "!="
             : code == U'×'                 ? "*"
             : code == U'−'                 ? "-"
             : is_space(code)               ? " "
                                            : line.substr(0, size);
    line.remove_prefix(size);
  }
  return plain;
}

// 0 for a string with no end.
std::size_t token_size(std::string_view text) {
  std::size_t size = 1;
  const auto digits_at = [&](std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
  };
  if (is_quoted(text)) {
    while (size < text.size() && text[size] != '"') size += text[size] == '\\' ? 2 : 1;
    return size < text.size() ? size + 1 : 0;
  }
  if (is_digit(text[0])) return digits_at(0);
  if (is_name(text)) {
    while (size < text.size() && (is_name(text.substr(size)) || is_digit(text[size]))) ++size;
    return size;
  }
  for (const std::string_view pair : {"<=", ">=", "==", "!=", ".."}) {
    if (text.starts_with(pair)) return 2;
  }
  return 1;
}

}  // namespace

Tokens::Tokens(std::string_view line, std::string_view file, int number)
    : file_(file), line_(number) {
  constexpr std::size_t kMostTokens = 400;
  const std::string plain = in_plain_signs(line);
  indent_ = static_cast<int>(plain.find_first_not_of(" \t"));
  int braces = 0;
  for (std::string_view rest = trimmed(plain); !rest.empty();) {
    if (rest.starts_with('#')) {
      comment_ = rest;
      break;
    }
    const std::size_t size = token_size(rest);
    if (size == 0) refuse({"a quotation mark is not closed", "따옴표가 닫히지 않았습니다"});
    if (tokens_.size() == kMostTokens) refuse({"the line is too long", "줄이 너무 깁니다"});
    std::string& token = tokens_.emplace_back(rest.substr(0, size));
    braces += token == "{" ? 1 : token == "}" ? -1 : 0;
    rest.remove_prefix(size);
    // 100,000 is one number, but not in a set.
    while (braces == 0 && is_digit(token[0]) && rest.size() > 3 && rest[0] == ',' &&
           is_digit(rest[1]) && token_size(rest.substr(1)) == 3) {
      token += rest.substr(1, 3);
      rest.remove_prefix(4);
    }
    rest = trimmed(rest);
  }
}

std::string_view Tokens::peek(std::size_t ahead) const {
  return next_ + ahead < tokens_.size() ? std::string_view(tokens_[next_ + ahead]) : "";
}

std::string Tokens::next() {
  std::string token(peek());
  ++next_;
  return token;
}

bool Tokens::take(std::string_view token) {
  if (peek() != token) return false;
  ++next_;
  return true;
}

void Tokens::expect(std::string_view token) {
  if (!take(token)) refuse_next(verbatim(formatted("'{}'", token)));
}

void Tokens::expect_end() const {
  if (!is_done()) refuse_next({"the end of the line", "줄의 끝"});
}

void Tokens::refuse_next(const Text& expected) const {
  if (is_done())
    refuse({"expected {0}, but the line ends", "{0}<이/가> 와야 하는데 줄이 끝납니다"}, expected);
  refuse({"expected {0}, but found '{1}'", "{0}<이/가> 와야 할 자리에 '{1}'<이/가> 있습니다"},
         expected, excerpt(peek()));
}

}  // namespace gridmax::constraints
