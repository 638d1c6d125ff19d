#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridmax/scene.hpp"

namespace gridmax::render {

/// The terminal columns that `text` takes. Hangul takes two, and colour codes none.
int display_width(std::string_view text);

/// Breaks `text` between words. A word that is longer than `width` is broken too.
std::vector<std::string> wrap(std::string_view text, int width);

std::string pad_left(std::string_view text, int width);
std::string pad_right(std::string_view text, int width);

int widest_label(const Panel& panel);

}  // namespace gridmax::render
