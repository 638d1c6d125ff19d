#pragma once

#include <string_view>

#include "gridmax/language.hpp"

namespace gridmax::platform {

enum class Stream { output = 1, error = 2 };

bool is_terminal(Stream stream);
/// On a terminal that has colour, unless NO_COLOR is set.
bool wants_colour(Stream stream);
/// That the user's locale asks for.
Language locale_language();
/// That it is set to show, for when no variable names a locale.
Language system_language();
/// 0 if it is not known.
int window_width(Stream stream);
/// From COLUMNS, or else the terminal, or else 80.
int terminal_width(Stream stream);

/// Throws SystemError.
void write(Stream stream, std::string_view text);

}  // namespace gridmax::platform
