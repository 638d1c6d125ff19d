#include "judge/input/document.hpp"

#include <charconv>

#include "base/text.hpp"

namespace gridmax::format {

using Kind = Node::Kind;

std::vector<Line> lines_of(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  std::vector<Line> lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back(words(line));
  return lines;
}

std::optional<std::int64_t> number_in(std::string_view token) {
  constexpr std::int64_t kLargest = 4'000'000'000'000'000'000;  // so that differences fit too
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  const bool is_padded = token.starts_with("-0") || (token.starts_with('0') && token.size() > 1);
  if (error != std::errc() || end != token.data() + token.size() || is_padded) return std::nullopt;
  return value >= -kLargest && value <= kLargest ? std::optional(value) : std::nullopt;
}

std::int64_t Cursor::lines_left() const {
  std::size_t end = lines->size();
  while (end > line && (*lines)[end - 1].empty()) --end;
  return end > line ? static_cast<std::int64_t>(end - line) : 0;
}

bool Cursor::read(std::span<const Node> nodes, std::vector<Item>* items) {
  for (const Node& node : nodes) {
    Item item;
    if (node.kind != Kind::lines && line >= lines->size()) return false;
    if (node.repeats()) {
      if (!read_repeat(node, items == nullptr ? nullptr : &item.parts)) return false;
    } else if (node.kind == Kind::line_end) {
      if (std::exchange(token, 0) != (*lines)[line++].size()) return false;
    } else if (token == (*lines)[line].size() || !read_token(node, item, items != nullptr)) {
      return false;
    }
    if (items != nullptr) items->push_back(std::move(item));
  }
  return true;
}

bool Cursor::read_token(const Node& node, Item& item, bool keeps) {
  const std::string_view word = (*lines)[line][token];
  if (node.kind == Kind::letter) {
    item.value = static_cast<unsigned char>(word[letter++]);
    if (item.value == kBlankInWord) item.value = ' ';
    return item.value < 0x80;
  }
  ++token;
  item.text = word;
  if (node.kind == Kind::choice) {
    const Node* branch = node.branch(word);
    const std::size_t visible = scope.visible.size();
    const bool fits = branch != nullptr && read(branch->body, keeps ? &item.parts : nullptr);
    scope.visible.resize(visible);
    return fits;
  }
  // While a grammar is being learned, each token is a term, and any may turn out to count.
  const auto number = number_in(word);
  scope.values[node.id] = item.value = number.value_or(-1);
  scope.visible.push_back(node.id);
  return number || node.kind == Kind::term;
}

bool Cursor::read_repeat(const Node& node, std::vector<Item>* parts) {
  const auto read_turn = [&](std::int64_t /*turn*/) { return read(node.body, parts); };
  if (node.kind == Kind::lines && node.count.is_free) {
    const std::int64_t end = static_cast<std::int64_t>(line) + lines_left() - node.count.plus;
    bool fits = true;
    for_each_turn(node, lines_left(), scope, [&](std::int64_t turn) {
      if (static_cast<std::int64_t>(line) >= end) return false;
      return fits = read_turn(turn);
    });
    return fits && static_cast<std::int64_t>(line) == end;
  }
  std::int64_t room = std::ssize(*lines);
  if (node.kind != Kind::lines) room = std::ssize((*lines)[line]) - static_cast<int>(token);
  if (node.kind == Kind::letters && room > 0) room = std::ssize((*lines)[line][token]);
  const std::int64_t turns = node.count.is_free ? room : node.count.in(scope);
  if (turns < 0 || turns > room || !for_each_turn(node, turns, scope, read_turn)) return false;
  if (node.kind != Kind::letters) return true;
  letter = 0;
  if (turns > 0) ++token;
  return turns == room;
}

std::optional<Document> parse(const Grammar& grammar, std::string_view text) {
  const std::vector<Line> lines = lines_of(text);
  Cursor cursor{&lines};
  Document document;
  if (!cursor.read(grammar, &document) || cursor.lines_left() > 0) return std::nullopt;
  return document;
}

void Printer::print(const Node& node, std::int64_t value, std::string_view term) {
  if (node.kind == Kind::line_end) text += '\n';
  if (node.kind == Kind::letter) text += value == ' ' ? kBlankInWord : static_cast<char>(value);
  if (node.kind == Kind::number) {
    start_token();
    std::array<char, 24> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr);
  } else if (node.kind == Kind::term || node.kind == Kind::choice) {
    start_token();
    text += term;
  }
}

std::string to_text(std::span<const Node> nodes, std::span<const Item> items) {
  Printer out;
  Scope scope;
  walk(nodes, items.data(), scope, [&](const Node& node, const Item& item, const Scope& /*scope*/) {
    if (node.kind == Kind::letters && !item.parts.empty()) out.start_token();
    out.print(node, item.value, item.text);
  });
  return std::move(out.text);
}

}  // namespace gridmax::format
