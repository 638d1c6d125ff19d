#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Regular expressions, over the bytes of UTF-8. In a pattern, {term} is a marked term, and captures
// it; {value} captures a number, a term, or arithmetic on those; {hangul} is one such syllable.
namespace gridmax::statements {

/// A longer text matches nothing, since the matcher recurses on each byte.
inline constexpr std::size_t kMostMatchedBytes = 1200;

struct Match {
  std::string before;
  std::vector<std::string> groups;  ///< The first is the whole match.
  std::string after;

  const std::string& operator[](std::size_t group) const { return groups[group]; }
};

std::optional<Match> find(std::string_view text, std::string_view pattern);
inline bool has(std::string_view text, std::string_view pattern) {
  return find(text, pattern).has_value();
}
/// The same, and a blank takes the match's place.
std::optional<Match> take(std::string& text, std::string_view pattern);
std::vector<Match> take_all(std::string& text, std::string_view pattern);
/// `by` may have $1 and so on.
std::string rewritten(const std::string& text, std::string_view pattern, const std::string& by);

/// A term of the limits text, such as `len(a[i])`, as it stands in a sentence once it is known.
inline std::string marked(std::string_view term) { return '\1' + std::string(term) + '\2'; }
std::vector<std::string> terms_in(std::string text);
std::string without_marks(std::string text);

}  // namespace gridmax::statements
