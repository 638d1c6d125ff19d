#pragma once

#include "judge/input/traits.hpp"

namespace gridmax::format {

/// Where inputs close with a word such as END: a sample whose first line starts with that word, and
/// one where it ends so. The problem may not allow them.
std::vector<std::string> with_false_ends(const Format& format,
                                         std::span<const std::string_view> samples);

inline constexpr std::size_t kMostFalseEnds = 2;

}  // namespace gridmax::format
