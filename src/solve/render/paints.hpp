#pragma once

#include <array>
#include <string_view>

#include "gridmax/scene.hpp"

namespace gridmax::render {

struct Paint {
  std::string_view rgb;
  int terminal;  ///< The nearest of a terminal's 256 colours.
  bool is_dark;  ///< Whether it needs white text.
};

/// Okabe and Ito's palette, whose colours stay distinct for colour-blind readers.
inline constexpr std::array<Paint, kPaints> kPalette{{{"#E69F00", 214, false},
                                                      {"#56B4E9", 117, false},
                                                      {"#009E73", 36, false},
                                                      {"#F0E442", 227, false},
                                                      {"#CC79A7", 175, false},
                                                      {"#0072B2", 25, true},
                                                      {"#D55E00", 166, false}}};

inline const Paint* paint_of(const Tile& tile) {
  return tile.paint ? &kPalette[static_cast<std::size_t>(*tile.paint) % kPalette.size()] : nullptr;
}

inline constexpr Phrase kReserve{"reserve", "대기"};

}  // namespace gridmax::render
