#include "judge/limits/pattern.hpp"

#include <algorithm>
#include <charconv>

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::constraints {
namespace {

constexpr Number kMostTurns = 1000;
constexpr Number kMostInPattern = 1'000'000'000;

Number take_character(std::string_view& text) {
  const Character first = first_character(text);
  text.remove_prefix(std::max<std::size_t>(first.bytes, 1));
  return first.bytes == 0 ? 0xFFFD : first.code;
}

Number take_escaped(std::string_view& text) {
  if (text.size() > 1 && text.starts_with('\\')) text.remove_prefix(1);
  return take_character(text);
}

bool take_mark(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(1);
  return true;
}

// "3" or "1,5", and then the closing mark.
std::optional<Interval> take_range(std::string_view& text, char between, char closing) {
  const auto take_number = [&] {
    Number number = kUnset;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr -
                       text.data());
    return number;
  };
  const Number least = take_number();
  const Number most = take_mark(text, between) ? take_number() : least;
  if (least < -kMostInPattern || most < least || most > kMostInPattern || !take_mark(text, closing))
    return std::nullopt;
  return Interval{least, most};
}

std::string padded(Number number, std::size_t digits) {
  const std::string text = std::to_string(number);
  return std::string(digits - std::min(digits, text.size()), '0') + text;
}

template <class Items>
void make_set(Items& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

std::vector<Number> alphabet_of(std::string_view letters) {
  std::vector<Number> alphabet;
  while (!letters.empty()) {
    const Number first = take_escaped(letters);
    const Number last =
        letters.size() > 1 && take_mark(letters, '-') ? take_escaped(letters) : first;
    for (Number letter = first; letter <= last; ++letter) alphabet.push_back(letter);
    make_set(alphabet);
  }
  return alphabet;
}

std::string class_of(std::vector<Number> alphabet) {
  make_set(alphabet);
  std::string text;
  const auto put = [&](Number letter) {
    if (letter == '-' || letter == '\\' || letter == '"') text += '\\';
    append_utf8(text, static_cast<char32_t>(letter));
  };
  for (std::size_t at = 0; at < alphabet.size(); ++at) {
    std::size_t last = at;
    while (last + 1 < alphabet.size() && alphabet[last + 1] == alphabet[last] + 1) ++last;
    put(alphabet[at]);
    if (last < at + 4) continue;
    text += '-';
    put(alphabet[at = last]);
  }
  return text;
}

Value string_value(std::string_view text) {
  Value string;
  while (!text.empty()) string.items.push_back({take_character(text)});
  string.number = std::ssize(string.items);
  return string;
}

std::string text_of(const Value& string) {
  std::string text;
  for (const Value& letter : string.items) append_utf8(text, static_cast<char32_t>(letter.number));
  return text;
}

std::optional<Pattern> Pattern::read(std::string_view text) {
  Pattern pattern;
  return pattern.take(text, 0) && text.empty() ? std::optional(pattern) : std::nullopt;
}

std::string Pattern::literal(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (contains("\\\"[]()<>{}|?", {&letter, 1})) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

bool Pattern::take_piece(std::string_view& text, int depth, Piece& piece) {
  if (take_mark(text, '[')) {
    const std::string_view inside = text;
    while (!text.empty() && !text.starts_with(']')) take_escaped(text);
    piece.letters = alphabet_of(inside.substr(0, inside.size() - text.size()));
    return take_mark(text, ']') && !piece.letters.empty();
  }
  if (take_mark(text, '(')) {
    do {
      if (!piece.branches.emplace_back().take(text, depth + 1)) return false;
    } while (take_mark(text, '|'));
    return take_mark(text, ')');
  }
  if (take_mark(text, '<')) {
    if (text.size() > 1 && text[0] == '0' && is_digit(text[1])) piece.digits = text.find('-');
    piece.numbers = take_range(text, '-', '>');
    return piece.numbers && piece.digits < 10;
  }
  piece.letters = {take_escaped(text)};
  return true;
}

bool Pattern::take(std::string_view& text, int depth) {
  constexpr int kMostDepth = 4;
  while (!text.empty() && !text.starts_with('|') && !text.starts_with(')')) {
    Piece& piece = pieces_.emplace_back();
    if (depth > kMostDepth || !take_piece(text, depth, piece)) return false;
    if (take_mark(text, '?')) piece.turns = {0, 1};
    if (take_mark(text, '{')) piece.turns = take_range(text, ',', '}').value_or(Interval{});
    if (piece.turns.least < 0 || piece.turns.most > (depth == 0 ? kMostTurns : 20)) return false;
  }
  return true;
}

Pattern::Places Pattern::after_one(const Piece& piece, const Value& string, const Places& starts) {
  Places ends;
  for (const Pattern& branch : piece.branches) append(ends, branch.after(string, starts));
  const std::vector<Value>& letters = string.items;
  for (const std::size_t start : starts) {
    if (start < letters.size() &&
        std::binary_search(piece.letters.begin(), piece.letters.end(), letters[start].number))
      ends.push_back(start + 1);
    std::string word;
    for (std::size_t at = start; piece.numbers && at < std::min(letters.size(), start + 11); ++at) {
      append_utf8(word, static_cast<char32_t>(letters[at].number));
      Number number = kUnset;
      std::from_chars(word.data(), word.data() + word.size(), number);
      if (piece.numbers->has(number) && word == padded(number, piece.digits))
        ends.push_back(at + 1);
    }
  }
  make_set(ends);
  return ends;
}

// Every place that a match may have reached is kept, so nothing is tried twice.
Pattern::Places Pattern::after(const Value& string, Places places) const {
  for (const Piece& piece : pieces_) {
    Places ends;
    for (Number turn = 0; !places.empty(); ++turn) {
      if (turn >= piece.turns.least) append(ends, places);
      places = turn < piece.turns.most ? after_one(piece, string, places) : Places{};
    }
    make_set(ends);
    places = std::move(ends);
  }
  return places;
}

bool Pattern::matches(const Value& string) const {
  const Places ends = after(string, {0});
  return !ends.empty() && ends.back() == string.items.size();
}

Value Pattern::example(Random& random, int variety) const {
  const auto among = [&](Number least, Number most) {
    return random.between(static_cast<int>(least),
                          static_cast<int>(std::min(most, least + variety - 1)));
  };
  Value string;
  for (const Piece& piece : pieces_) {
    for (int turns = among(piece.turns.least, piece.turns.most); turns > 0; --turns) {
      if (piece.numbers) {
        const Number number = among(piece.numbers->least, piece.numbers->most);
        append(string.items, string_value(padded(number, piece.digits)).items);
      } else if (piece.branches.empty()) {
        string.items.push_back({piece.letters[among(0, std::ssize(piece.letters) - 1)]});
      } else {
        const int branch = random.between(0, static_cast<int>(piece.branches.size()) - 1);
        append(string.items, piece.branches[branch].example(random, variety).items);
      }
    }
  }
  string.number = std::ssize(string.items);
  return string;
}

}  // namespace gridmax::constraints
