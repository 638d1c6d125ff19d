#include "solve/puzzles/tetromino/names.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "base/formatted.hpp"
#include "gridmax/tetromino.hpp"

namespace gridmax::tetromino {
namespace {

constexpr auto kFamilies = std::to_array<Phrase>({{"monomino", "모노미노"},
                                                  {"domino", "도미노"},
                                                  {"tromino", "트로미노"},
                                                  {"tetromino", "테트로미노"},
                                                  {"pentomino", "펜토미노"},
                                                  {"hexomino", "헥소미노"},
                                                  {"heptomino", "헵토미노"},
                                                  {"octomino", "옥토미노"}});

constexpr auto kLetters = std::to_array<std::pair<char, std::string_view>>(
    {{'I', "XXX"},         {'L', "XX/X."},       {'I', "XXXX"},        {'O', "XX/XX"},
     {'T', "XXX/.X."},     {'S', ".XX/XX."},     {'Z', "XX./.XX"},     {'L', "X./X./XX"},
     {'J', ".X/.X/XX"},    {'F', ".XX/XX./.X."}, {'I', "XXXXX"},       {'L', "XXXX/X..."},
     {'N', "XX../.XXX"},   {'P', "XX/XX/X."},    {'T', "XXX/.X./.X."}, {'U', "X.X/XXX"},
     {'V', "X../X../XXX"}, {'W', "X../XX./.XX"}, {'X', ".X./XXX/.X."}, {'Y', "XXXX/.X.."},
     {'Z', "XX./.X./.XX"}});

}  // namespace

std::string piece_name(std::span<const Cell> cells, Language language) {
  if (cells.size() > kFamilies.size()) {
    return say(language, {"piece of {} cells", "{}칸 조각"}, cells.size());
  }
  const std::string_view family = kFamilies[cells.size() - 1].in(language);
  // By custom, mirrored tetrominoes have letters of their own and mirrored pentominoes do not.
  const auto turned = cells.size() == 4 ? Orientations::rotations : Orientations::all;
  for (const auto& [letter, drawing] : kLetters) {
    if (Pieces({parse_shape(drawing)}, turned).contains(cells)) {
      return formatted("{} {}", letter, family);
    }
  }
  return std::string(family);
}

}  // namespace gridmax::tetromino
