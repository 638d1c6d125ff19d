#pragma once

#include <string_view>

// Endings that depend on what comes before them. A pattern writes one in angle brackets: <s> for an
// English plural, and <은/는>, <이/가>, <을/를>, <과/와>, <으로/로> or <이어야/여야> in Korean.
namespace gridmax {

bool is_ending(std::string_view choice);

/// The form of `choice` that suits `text`: its last number for a plural, and otherwise its last
/// syllable, digit or letter as a Korean reads it aloud.
std::string_view ending_after(std::string_view text, std::string_view choice);

}  // namespace gridmax
