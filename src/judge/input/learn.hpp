#pragma once

#include "judge/input/document.hpp"

namespace gridmax::format {

/// The simplest grammar that reads every sample. At worst, that is any lines of any tokens.
Grammar learn_grammar(std::span<const std::string_view> samples);

}  // namespace gridmax::format
