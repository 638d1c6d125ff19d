#pragma once

#include <string>
#include <string_view>

#include "gridmax/language.hpp"

namespace gridmax::render {

/// An HTML element that holds this text. Empty if the text is.
std::string element(std::string_view tag, std::string_view text);

/// A whole page that asks for no other file. `style` is added to the usual one.
std::string page(Language language, std::string_view title, std::string_view body,
                 std::string_view style, std::string_view script);

}  // namespace gridmax::render
