#include "host/process/command_line.hpp"

#include "base/text.hpp"

namespace gridmax::host {

Words words_of(std::string_view list) {
  const auto parts = words(list);
  return {parts.begin(), parts.end()};
}

Words filled(const Words& pattern, const Placeholders& values) {
  Words result;
  for (const std::string& word : pattern) {
    if (const auto whole = values.find(word); whole != values.end()) {
      result.insert(result.end(), whole->second.begin(), whole->second.end());
      continue;
    }
    std::string& text = result.emplace_back();
    for (std::string_view rest = word; !rest.empty();) {
      const auto found = values.find(rest.substr(0, rest.find('}') + 1));
      text += found == values.end() ? rest.substr(0, 1) : found->second.at(0);
      rest.remove_prefix(found == values.end() ? 1 : found->first.size());
    }
  }
  return result;
}

}  // namespace gridmax::host
