#pragma once

#include "base/random.hpp"
#include "judge/input/grow.hpp"

namespace gridmax::format {

/// Another small input within the ranges for each seed, with values little larger than the
/// samples'.
Blueprint varied(const Format& format, Blueprint ranges, std::uint64_t seed);

/// The document after a few random changes towards the corners: fewer items, ties, order, and the
/// lowest values; or with two values of a row exchanged. The problem may not allow it.
Document cornered(const Format& format, Document document, Random& random);

/// Moves one of two numbers to within 2 of the other. A count is never moved.
void bring_close(const Format& format, Document& document, std::pair<int, int> nodes,
                 Random& random);

inline constexpr std::size_t kMostTinyInputs = 48;

/// New inputs of a few items with few different values, where ties and other coincidences are
/// common. Every other one is a sample that was cornered, since that keeps more of the rules.
std::vector<std::string> tiny_inputs(const Format& format, const std::optional<Blueprint>& ranges,
                                     std::span<const std::string_view> samples,
                                     const Validator& objects, std::uint64_t seed,
                                     std::size_t most_tries);

/// Whether each number and letter differs among the inputs, but for a closing line, and for what
/// the validator does not let change. `objects` may be null.
bool are_varied(const Format& format, std::span<const std::string_view> inputs,
                const Validator& objects);

}  // namespace gridmax::format
