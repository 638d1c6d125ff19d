#pragma once

#include "judge/input/traits.hpp"

namespace gridmax::format {

/// Where inputs close with a line such as "0 0" or "END": a sample, with a first line that is
/// nearly that one. The problem may not allow them.
std::vector<std::string> with_false_ends(const Format& format,
                                         std::span<const std::string_view> samples);

inline constexpr std::size_t kMostFalseEnds = 2;

}  // namespace gridmax::format
