#include "judge/statement/matching.hpp"

#include <map>
#include <regex>

#include "base/text.hpp"

namespace gridmax::statements {
namespace {

// So that `의?` makes the whole syllable optional, and not its last byte.
std::string with_syllables_grouped(std::string_view pattern) {
  std::string grouped;
  while (!pattern.empty()) {
    const std::size_t size = std::max<std::size_t>(first_character(pattern).bytes, 1);
    const std::string letter(pattern.substr(0, size));
    pattern.remove_prefix(size);
    grouped += size > 1 && pattern.starts_with('?') ? "(?:" + letter + ')' : letter;
  }
  return grouped;
}

const std::regex& compiled(std::string_view pattern) {
  thread_local std::map<std::string, std::regex, std::less<>> known;
  if (const auto found = known.find(pattern); found != known.end()) return found->second;
  std::string full =
      replaced(with_syllables_grouped(pattern), "{value}", R"(({atom}(?: ?[-+*/^] ?{atom})*))");
  full = replaced(full, "{atom}", "-?\\({0,2}(?:\\d+|\1[^\2]*\2)!?\\)?");
  full = replaced(full, "{term}", "\1([^\2]*)\2");
  full = replaced(full, "{hangul}", "(?:(?:\xEA|\xEB|\xEC|\xED)..)");
  return known.try_emplace(std::string(pattern), full).first->second;
}

}  // namespace

std::optional<Match> find(std::string_view text, std::string_view pattern) {
  const std::string whole(text.substr(0, kMostMatchedBytes + 1));
  std::smatch found;
  if (whole.size() > kMostMatchedBytes || !std::regex_search(whole, found, compiled(pattern)))
    return std::nullopt;
  return Match{found.prefix(), {found.begin(), found.end()}, found.suffix()};
}

std::optional<Match> take(std::string& text, std::string_view pattern) {
  auto match = find(text, pattern);
  if (match) text = match->before + ' ' + match->after;
  return match;
}

std::vector<Match> take_all(std::string& text, std::string_view pattern) {
  std::vector<Match> matches;
  std::string kept;
  while (auto match = find(text, pattern)) {
    kept += match->before + ' ';
    text = match->after;
    matches.push_back(std::move(*match));
  }
  text = kept + text;
  return matches;
}

std::string rewritten(const std::string& text, std::string_view pattern, const std::string& by) {
  return text.size() > kMostMatchedBytes ? text : std::regex_replace(text, compiled(pattern), by);
}

std::vector<std::string> terms_in(std::string text) {
  std::vector<std::string> terms;
  for (const Match& one : take_all(text, "{term}")) terms.push_back(one[1]);
  return terms;
}

std::string without_marks(std::string text) {
  std::erase_if(text, [](char letter) { return letter == '\1' || letter == '\2'; });
  return text;
}

}  // namespace gridmax::statements
