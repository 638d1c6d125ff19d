#include "judge/explain/repair/renaming.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

using Tokens = std::vector<std::string_view>;

// Whole words, and single bytes between them.
Tokens tokens_in(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    const auto length = std::find_if_not(text.begin(), text.end(), is_word_byte) - text.begin();
    tokens.push_back(text.substr(0, std::max<std::size_t>(length, 1)));
    text.remove_prefix(tokens.back().size());
  }
  return tokens;
}

// For each line with a blank in place of every name that `rival` lacks: those names.
std::multimap<std::string, Tokens> own_names_by_line(const Tokens& text, const Tokens& rival) {
  const std::set shared(rival.begin(), rival.end());
  std::multimap<std::string, Tokens> lines;
  std::string shape;
  Tokens own;
  const auto end_line = [&] {
    if (!own.empty()) lines.emplace(shape, own);
    shape.clear();
    own.clear();
  };
  for (const std::string_view token : text) {
    const bool is_own = is_word_byte(token[0]) && !is_digit(token[0]) && !shared.contains(token);
    if (is_own) own.push_back(token);
    shape += is_own ? " " : trimmed(token);
    if (token == "\n") end_line();
  }
  end_line();
  return lines;
}

}  // namespace

std::string with_names_of(std::string_view source, std::string_view other) {
  constexpr int kLeastLines = 2;  // one alone may be the fix: `min` for `max`
  const Tokens old_tokens = tokens_in(source);
  const Tokens new_tokens = tokens_in(other);
  const auto old_lines = own_names_by_line(old_tokens, new_tokens);
  const auto new_lines = own_names_by_line(new_tokens, old_tokens);
  std::map<std::pair<std::string_view, std::string_view>, int> lines_alike;
  for (const auto& [shape, names] : new_lines) {
    if (old_lines.count(shape) != 1 || new_lines.count(shape) != 1) continue;
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    for (std::size_t at = 0; at < names.size(); ++at)
      pairs.emplace(names[at], old_lines.find(shape)->second[at]);
    for (const auto& pair : pairs) ++lines_alike[pair];
  }
  std::map<std::string_view, std::string_view> old_names;
  std::set<std::string_view> taken;
  for (const auto& [pair, count] : lines_alike) {
    if (count >= kLeastLines && taken.insert(pair.second).second) old_names.insert(pair);
  }
  std::string text;
  for (const std::string_view token : new_tokens)
    text += old_names.contains(token) ? old_names[token] : token;
  return text;
}

}  // namespace gridmax::judge
