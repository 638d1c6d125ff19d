#include "judge/input/empty_words.hpp"

#include <functional>

#include "base/text.hpp"

namespace gridmax::format {

std::optional<std::string> without_blank_lines(std::string_view input) {
  input = trimmed_right(input);
  if (!input.starts_with('\n') && !contains(input, "\n\n")) return std::nullopt;
  std::string rest;
  for (const std::string_view line : split(input, '\n')) {
    if (!line.empty()) rest.append(line).push_back('\n');
  }
  return rest;
}

std::string with_blank_line(std::string input, std::string_view like) {
  std::size_t place = 0;
  for (const std::string_view line : split(like, '\n')) {
    if (line.empty()) break;
    place = std::min(input.find('\n', place), input.size() - 1) + 1;
  }
  return input.insert(place, "\n");
}

bool has_empty_word(const Format& format, std::string_view input) {
  // Among lines that nothing counts, a blank one may only part two tests.
  const auto document = any_node(format.grammar, std::mem_fn(&Node::is_open_ended))
                            ? std::nullopt
                            : format.read(input);
  if (!document) return false;
  bool has_one = false;
  walk(format.grammar, *document, [&](const Node& node, const Item& item, const Scope& /*scope*/) {
    has_one |= node.kind == Node::Kind::tokens && node.count.is_free && item.parts.empty() &&
               format.traits[node.id].most == 1;
  });
  return has_one;
}

}  // namespace gridmax::format
