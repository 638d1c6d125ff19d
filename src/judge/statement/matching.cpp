#include "judge/statement/matching.hpp"

#include <map>
#include <regex>

#include "base/text.hpp"

namespace gridmax::statements {
namespace {

const std::regex& compiled(std::string_view pattern) {
  thread_local std::map<std::string, std::regex, std::less<>> known;
  if (const auto found = known.find(pattern); found != known.end()) return found->second;
  std::string full = replaced(std::string(pattern), "{value}", R"(({atom}(?: ?[-+*/^] ?{atom})*))");
  full = replaced(full, "{atom}", "-?\\(?(?:\\d+|\1[^\2]*\2)!?\\)?");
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
