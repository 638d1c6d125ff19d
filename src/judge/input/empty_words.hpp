#pragma once

#include "judge/input/traits.hpp"

// A line that holds one word may hold none. A program that reads by tokens then takes the next
// line's first token for that word.
namespace gridmax::format {

/// Nothing if it has none but at its end.
std::optional<std::string> without_blank_lines(std::string_view input);

/// With a blank line put in where `like` has its first.
std::string with_blank_line(std::string input, std::string_view like);

/// Whether one of its lines lacks its word, and no count says so.
bool has_empty_word(const Format& format, std::string_view input);

}  // namespace gridmax::format
