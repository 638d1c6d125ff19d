#pragma once

#include "judge/input/compose.hpp"

namespace gridmax::format {

/// Sizes like the samples', and each value's range as wide as the validator lets it be.
/// Nothing if it accepts no input of our making.
std::optional<Blueprint> find_ranges(const Format& format, const Validator& objects);

struct Growth {
  enum class Reach {
    limits,   ///< The validator's own.
    capped,   ///< It allows more than `compose` makes.
    unknown,  ///< A rule that was not learned may be what stopped the growth.
  };

  /// Small inputs with extreme values first, and then the largest. Some may yet be refused.
  std::vector<Blueprint> plan{};
  Reach reach = Reach::unknown;
  bool lacks_a_rule = true;  ///< Which may have held the sizes down, or else left only copied rows.
};

/// Finds how far the validator lets each size go, showing it about `most_bytes` in all.
Growth plan_growth(const Format& format, const Blueprint& ranges, const Validator& objects,
                   std::int64_t most_bytes);

/// No plan is longer.
inline constexpr std::size_t kMostBlueprints = 55;

/// An input that the validator accepts. Equal values are given up if it objects.
std::optional<std::string> realise(const Format& format, Blueprint blueprint,
                                   const Validator& objects);

}  // namespace gridmax::format
