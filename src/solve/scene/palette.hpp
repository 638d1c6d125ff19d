#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "gridmax/scene.hpp"

namespace gridmax::scene {

/// Gives each colour number a label and, while they last, a paint of its own.
class Palette {
 public:
  /// The first colours that are asked for get the paints, so ask for those that matter first.
  Tile tile(std::optional<std::uint32_t> colour);

  /// The long numbers that were given letters.
  [[nodiscard]] const std::vector<LegendEntry>& legend() const { return legend_; }

 private:
  std::map<std::uint32_t, Tile> tiles_;
  std::vector<LegendEntry> legend_;
};

}  // namespace gridmax::scene
