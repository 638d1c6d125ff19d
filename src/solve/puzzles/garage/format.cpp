#include <algorithm>
#include <limits>
#include <utility>

#include "base/refuse.hpp"
#include "gridmax/garage.hpp"
#include "solve/reader/board_reader.hpp"

namespace gridmax::garage {

Board read(const Input& input, const Variant& variant) {
  check_option("turns", variant.turns, 1, kMaxTurns);
  reader::Format format{.values = {0, std::numeric_limits<Colour>::max()},
                        .max_side = kMaxSide,
                        .stacks = {kContestTurns},
                        .any_rows_up_to = variant.any_reserve ? kMaxRows : 0,
                        .unsized_stack = kContestTurns};
  if (variant.turns != kContestTurns) format.stacks.push_back(variant.turns);
  std::sort(format.stacks.begin(), format.stacks.end());

  reader::BoardReader reader(input, std::move(format));
  const int height = reader.height() > 0 ? reader.height() : reader.width();
  return {reader.read_grid<Colour>(), height, variant.turns};
}

}  // namespace gridmax::garage
