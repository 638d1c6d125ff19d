#pragma once

#include "judge/input/traits.hpp"

namespace gridmax::format {

/// How lists, grids and edges are filled.
enum class Style {
  usual,      ///< With values that the samples had.
  random,     ///< From all through their ranges.
  high,       ///< As high as they may be, and so all equal. Edges make a star.
  low,        ///< As low. Edges make a path.
  rising,     ///< Edges make a path, and brackets nest.
  falling,    ///< Edges make a star.
  extreme,    ///< At or near either end.
  copied,     ///< With whole rows and words of the samples, which keep rules that were not learned.
  zero,       ///< As near to 0 as they may be.
  winding,    ///< Rising along one path through a grid, which turns at each side.
  unwinding,  ///< The same upside down, since a search may as well go from high to low.
  far,      ///< As high as they may be, and edges make a path, with a start and a goal at its ends.
  tangled,  ///< Edges make a path from the first vertex, through the others in no order.
  diagonal,  ///< A grid's letters go by diagonals, so that no walk down and right soon repeats one.
  high_walls,  ///< A grid is one winding corridor, between walls of its highest value.
  low_walls,   ///< The same, of its lowest.
  one_sign,    ///< A word is of one letter and the blueprint's sign, at random.
};

/// What one node may be in a new input.
struct Domain {
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::optional<std::int64_t> pinned{};  ///< Each time for a size, and otherwise the first time.
  bool is_bounded = true;  ///< Whether its traits' bound is a rule, and not a generator's habit.
  bool has_floor = true;   ///< The same, of their floor.
  int step = 1;            ///< 2 if it must be as odd or as even as `least` is.
  std::map<std::int64_t, std::int64_t> quotas{};  ///< How many cells of a grid have each value.
};

struct Blueprint {
  std::vector<Domain> nodes;
  Style style = Style::usual;
  bool repeats_values = false;  ///< Even where the samples never did.
  bool keeps_patterns = true;   ///< Affixes, barred sides and rings, which may be only habits.
  std::uint64_t seed = 1;
  unsigned branches = ~0U;  ///< A bit for each branch that a choice may take.
  char sign = 0;
  bool is_at_limits = false;  ///< The validator allows no larger size.
  bool is_crowded = false;    ///< With more tests than the problem may mean to allow.
};

/// With the samples' own ranges.
Blueprint blueprint_of(const Format& format);

/// A new input, or nothing if it would pass about 30 MB or 4 million tokens.
std::optional<std::string> compose(const Format& format, const Blueprint& blueprint);

}  // namespace gridmax::format
