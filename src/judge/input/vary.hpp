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

/// Whether each number and letter differs among the inputs, but for a closing line, and for what
/// the validator does not let change. `objects` may be null.
bool are_varied(const Format& format, std::span<const std::string_view> inputs,
                const Validator& objects);

}  // namespace gridmax::format
