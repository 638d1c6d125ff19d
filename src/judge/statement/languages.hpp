#pragma once

#include "judge/statement/reading.hpp"
#include "judge/statement/sections.hpp"

// Each reads a function's limits in one language, and returns the sentences that it did not wholly
// understand: of the limits, and of the description where that promises something of the input.
namespace gridmax::statements {

std::vector<std::string> read_korean(const Sections& sections, Reading& reading);
std::vector<std::string> read_english(const Sections& sections, Reading& reading);

/// Rules that the statement leaves to common sense, as far as every example keeps them: that a
/// table's rows are alike, say. Each only narrows the inputs, and so can fail no right solution.
Rules habits_of_examples(Reading reading);

/// Such as `b[i] in a`, for lists of names, where no rule says so. Two lists that share all of
/// their names do so by some rule of the story, which may ask for more than that.
Rules unexplained_overlaps(const Reading& reading);

}  // namespace gridmax::statements
