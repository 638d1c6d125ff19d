#include "judge/explain/encoding.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace gridmax::judge {
namespace {

bool is_invisible(char32_t code) {
  return (code > 0x7F && is_space(code)) || code == 0xAD || code == 0x3164 ||
         (code >= 0x200C && code <= 0x200F) || (code >= 0x2060 && code <= 0x2064);
}

// Only the line that the compiler stopped at counts, and not its comment or its strings.
std::optional<Observation> invisible_character(const Source& source, int error_line) {
  const auto lines = split(source.text, '\n');
  if (error_line < 1 || error_line > std::ssize(lines)) return std::nullopt;
  std::string_view rest = lines[error_line - 1];
  bool is_quoted = false;
  for (std::int64_t column = 1; !rest.empty(); ++column) {
    if (!is_quoted && rest.starts_with(is_python(source.language) ? "#" : "//")) break;
    const auto [code, bytes] = first_character(rest);
    if (code == '"' || code == '\'') is_quoted = !is_quoted;
    if (!is_quoted && is_invisible(code)) {
      return {{Fact::invisible_character,
               {formatted("U+{:04X}", static_cast<int>(code)), column},
               error_line}};
    }
    rest.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return std::nullopt;
}

std::optional<Observation> wrong_encoding(const Source& source, std::string_view messages) {
  int line = 1;
  std::string_view rest = source.text;
  for (std::size_t bytes = 0; (bytes = first_character(rest).bytes) > 0 && rest[0] != '\0';
       rest.remove_prefix(bytes)) {
    line += rest.front() == '\n' ? 1 : 0;
  }
  if (rest.empty()) return std::nullopt;
  const std::string said = lower_case(messages);
  const auto signs = {"utf-8",
                      "utf8",
                      "unmappable",
                      "decode",
                      "encoding",
                      "stray",
                      "null",
                      "invalid or unexpected token",
                      "unexpected character"};
  if (std::none_of(signs.begin(), signs.end(), [&](auto sign) { return contains(said, sign); })) {
    return std::nullopt;
  }
  return {{Fact::not_utf8, {}, line}};
}

}  // namespace

std::optional<Observation> encoding_fault(const Source& source, std::string_view messages) {
  if (auto found = wrong_encoding(source, messages)) return found;
  return invisible_character(source, first_error_line(messages, source.name));
}

}  // namespace gridmax::judge
