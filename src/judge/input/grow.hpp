#pragma once

#include <functional>

#include "judge/input/compose.hpp"

namespace gridmax::format {

/// Gives its objection to an input, if it has one.
using Validator = std::function<std::optional<std::string>(const std::string& input)>;

/// Finds how far the validator lets each value and each size go, and plans inputs there: small ones
/// with extreme values first, and then the largest. Some of them may yet be refused.
/// The search for sizes ends early if `is_time_up` says so.
std::vector<Blueprint> plan_growth(const Format& format, const Validator& objects,
                                   const std::function<bool()>& is_time_up);

/// No plan is longer.
inline constexpr std::size_t kMostBlueprints = 40;

/// An input that the validator accepts, with equal values if it allows them.
std::optional<std::string> realise(const Format& format, Blueprint blueprint,
                                   const Validator& objects);

}  // namespace gridmax::format
