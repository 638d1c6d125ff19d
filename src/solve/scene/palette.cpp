#include "solve/scene/palette.hpp"

#include <string>

namespace gridmax::scene {
namespace {

// Fifteen columns of three digits still fit an 80-column terminal.
constexpr std::uint32_t kLongestShown = 999;

// A to Z, then AA, AB, ...
std::string letters(std::size_t index) {
  const std::string last(1, static_cast<char>('A' + index % 26));
  return index < 26 ? last : letters(index / 26 - 1) + last;
}

}  // namespace

Tile Palette::tile(std::optional<std::uint32_t> colour) {
  if (!colour) return {};
  const auto [entry, is_new] = tiles_.try_emplace(*colour);
  Tile& tile = entry->second;
  if (!is_new) return tile;
  if (tiles_.size() <= kPaints) tile.paint = static_cast<int>(tiles_.size()) - 1;
  tile.label = *colour > kLongestShown ? letters(legend_.size()) : std::to_string(*colour);
  if (*colour > kLongestShown) legend_.push_back({tile, std::to_string(*colour)});
  return tile;
}

}  // namespace gridmax::scene
