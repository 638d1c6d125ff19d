#pragma once

#include "judge/input/document.hpp"

namespace gridmax::format {

/// The simplest grammar that reads every sample. At worst, that is any lines of any tokens.
/// A validator tells a command's number from a value that the samples merely kept small, and a
/// long string of digits from a number.
Grammar learn_grammar(std::span<const std::string_view> samples,
                      const Validator& objects = nullptr);

}  // namespace gridmax::format
