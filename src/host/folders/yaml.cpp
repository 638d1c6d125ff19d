#include "host/folders/yaml.hpp"

#include <yaml.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/refuse.hpp"
#include "host/process/source_file.hpp"

namespace gridmax::host {
namespace {

// An alias can name what holds it, so there must be an end to the depth and to the count.
Yaml converted(yaml_document_t& document, int index, int depth, int& nodes_left) {
  const yaml_node_t* node = yaml_document_get_node(&document, index);
  Yaml value;
  if (node == nullptr || depth > 16 || --nodes_left < 0) return value;
  const auto child = [&](int at) { return converted(document, at, depth + 1, nodes_left); };
  if (node->type == YAML_SCALAR_NODE) {
    const auto& [bytes, length, style] = node->data.scalar;
    value.text.assign(bytes, bytes + length);
    if (style == YAML_PLAIN_SCALAR_STYLE && (value.text == "null" || value.text == "~")) value = {};
  } else if (node->type == YAML_SEQUENCE_NODE) {
    const auto& items = node->data.sequence.items;
    std::transform(items.start, items.top, std::back_inserter(value.children), child);
  } else if (node->type == YAML_MAPPING_NODE) {
    const auto& pairs = node->data.mapping.pairs;
    for (const yaml_node_pair_t* pair = pairs.start; pair != pairs.top; ++pair)
      value.children.emplace_back(child(pair->value)).key = child(pair->key).text;
  }
  return value;
}

}  // namespace

const Yaml& Yaml::operator[](std::string_view name) const {
  static const Yaml missing;
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Yaml& one) { return one.key == name; });
  return found == children.end() ? missing : *found;
}

bool Yaml::is_true() const { return lower_case(text) == "true" || lower_case(text) == "yes"; }

std::vector<std::string> Yaml::words() const {
  const auto own = gridmax::words(text);
  std::vector<std::string> all(own.begin(), own.end());
  for (const Yaml& child : children) all.push_back(child.text);
  return all;
}

std::optional<double> Yaml::positive(const std::filesystem::path& file) const {
  if (is_empty()) return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (*end == '\0' && number > 0 && number <= 1e6) return number;
  throw error({"{0}: {1} is '{2}'; expected a number above 0, and up to 1000000",
               "{0}: {1} 값이 '{2}'입니다. 0보다 크고 1000000 이하인 수여야 합니다"},
              printable(file.string()), excerpt(key), excerpt(text));
}

Yaml parse_yaml(std::string_view text, const std::filesystem::path& file) {
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> parsing(&parser,
                                                                         yaml_parser_delete);
  const std::vector<unsigned char> bytes(text.begin(), text.end());
  if (bytes.empty()) return {};
  yaml_parser_set_input_string(&parser, bytes.data(), bytes.size());
  yaml_document_t document;
  if (yaml_parser_load(&parser, &document) == 0) {
    const std::string_view before = text.substr(0, parser.problem_offset);
    const auto line = parser.error == YAML_READER_ERROR
                          ? static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'))
                          : parser.problem_mark.line;
    throw error({"{0}:{1}: this is not YAML in UTF-8: {2}", "{0}:{1}: UTF-8로 쓴 YAML이 아닙니다"},
                printable(file.string()), line + 1,
                parser.problem == nullptr ? "" : parser.problem);
  }
  const std::unique_ptr<yaml_document_t, void (*)(yaml_document_t*)> loaded(&document,
                                                                            yaml_document_delete);
  int nodes_left = 100'000;
  return converted(document, 1, 0, nodes_left);
}

Yaml read_yaml(const std::filesystem::path& file) {
  std::error_code code;
  if (!std::filesystem::is_regular_file(file, code)) return {};
  return parse_yaml(host::read_text(file, judge::kMegabyte / 8), file);
}

}  // namespace gridmax::host
