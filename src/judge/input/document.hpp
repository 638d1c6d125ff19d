#pragma once

#include <functional>
#include <optional>

#include "judge/input/grammar.hpp"

namespace gridmax::format {

/// Stands for a blank within a token, which only a Notation can make.
inline constexpr char kBlankInWord = '\x7f';

/// What an input has for one node. Its text is a view of that input.
struct Item {
  std::int64_t value = 0;
  std::string_view text{};    ///< Of a term or a choice.
  std::vector<Item> parts{};  ///< For a repeat, the items of all its turns in a row.
};

using Document = std::vector<Item>;
using Line = std::vector<std::string_view>;

/// Gives its objection to an input, if it has one.
using Validator = std::function<std::optional<std::string>(const std::string& input)>;

std::vector<Line> lines_of(std::string_view text);
/// If the token is a whole number, written in the usual way.
std::optional<std::int64_t> number_in(std::string_view token);

/// Reads an input by a grammar, a part at a time.
struct Cursor {
  const std::vector<Line>* lines;
  Scope scope{};
  std::size_t line = 0;
  std::size_t token = 0;
  std::size_t letter = 0;

  /// Returns whether the nodes fit. `items` may be null.
  bool read(std::span<const Node> nodes, std::vector<Item>* items);
  /// Not counting blank ones at the end.
  [[nodiscard]] std::int64_t lines_left() const;

 private:
  bool read_token(const Node& node, Item& item, bool keeps);
  bool read_repeat(const Node& node, std::vector<Item>* parts);
};

std::optional<Document> parse(const Grammar& grammar, std::string_view text);

/// Puts single spaces between tokens.
class Printer {
 public:
  void start_token() {
    if (!text.empty() && text.back() != '\n') text += ' ';
  }
  void print(const Node& node, std::int64_t value, std::string_view term = {});

  std::string text;
};

std::string to_text(std::span<const Node> nodes, std::span<const Item> items);

inline std::int64_t turns_of(const Node& repeat, const Item& item) {
  return std::ssize(item.parts) / std::ssize(repeat.body);
}

/// Calls `visit(node, item, scope)` in order. It may change an item before its parts are visited.
template <class Part, class Visit>
void walk(std::span<const Node> nodes, Part* items, Scope& scope, const Visit& visit) {
  for (const Node& node : nodes) {
    Part& item = *items++;
    visit(node, item, scope);
    if (node.has_value()) scope.values[node.id] = item.value;
    if (node.kind == Node::Kind::number) scope.visible.push_back(node.id);
    if (node.kind == Node::Kind::choice) {
      const std::size_t visible = scope.visible.size();
      walk(node.branch(item.text)->body, item.parts.data(), scope, visit);
      scope.visible.resize(visible);
    } else if (node.repeats()) {
      for_each_turn(node, turns_of(node, item), scope, [&](std::int64_t turn) {
        walk(node.body, item.parts.data() + turn * std::ssize(node.body), scope, visit);
        return true;
      });
    }
  }
}

template <class Items, class Visit>
void walk(const Grammar& grammar, Items& document, const Visit& visit) {
  Scope scope;
  walk(grammar, document.data(), scope, visit);
}

}  // namespace gridmax::format
