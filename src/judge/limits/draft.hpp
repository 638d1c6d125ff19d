#pragma once

#include "judge/limits/constraints.hpp"

// Guesses from samples. Nothing vouches for them.
namespace gridmax::constraints {

/// Rules that close every gap of `limits`, with the ranges and the letters of the examples.
std::vector<std::string> guessed_rules(const Constraints& limits, std::span<const Values> examples);

/// A limits text for a whole program, which allows every sample. Nothing if their layout is one
/// that such a text cannot give.
std::optional<std::string> draft_from(std::span<const std::string> samples);

/// The same for a function.
std::optional<std::string> draft_from(const std::vector<Variable>& parameters,
                                      std::span<const std::string> samples);

/// The values at a path, with kAnyPlace for every place, in all of the examples.
std::vector<const Value*> values_at(std::span<const Values> examples, int variable,
                                    std::span<const Number> path);

}  // namespace gridmax::constraints
