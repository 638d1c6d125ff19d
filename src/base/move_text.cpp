#include <charconv>
#include <limits>

#include "base/refuse.hpp"
#include "base/text.hpp"
#include "gridmax/solution.hpp"

namespace gridmax {
namespace {

bool take(std::string_view& text, char expected) {
  if (!text.starts_with(expected)) return false;
  text.remove_prefix(1);
  return true;
}

bool take(std::string_view& text, int& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::invalid_argument) return false;
  // Too large is well formed, and outside any board.
  if (error == std::errc::result_out_of_range) number = std::numeric_limits<int>::max();
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return true;
}

std::optional<std::vector<Cell>> parse_move(std::string_view text) {
  std::vector<Cell> cells;
  do {
    Cell& cell = cells.emplace_back();
    if (!take(text, cell.row) || !take(text, ',') || !take(text, cell.col)) return std::nullopt;
  } while (take(text, '-'));
  if (!text.empty()) return std::nullopt;
  return cells;
}

}  // namespace

Play parse_moves(std::string_view text) {
  Play play;
  Place place;
  for (const std::string_view line : split(text, '\n')) {
    ++place.line;
    for (const std::string_view word : words(line.substr(0, line.find('#')))) {
      auto cells = parse_move(word);
      if (!cells) throw input_error(ErrorCode::bad_move_text, place, word);
      play.push_back(std::move(*cells));
    }
  }
  return play;
}

std::string to_text(std::span<const Cell> cells) {
  std::string text;
  for (const Cell cell : cells) {
    if (!text.empty()) text += '-';
    text += std::to_string(cell.row) + ',' + std::to_string(cell.col);
  }
  return text;
}

}  // namespace gridmax
