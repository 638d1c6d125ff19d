#pragma once

#include <string_view>

namespace gridmax {

/// The text of a file in an embedded/ folder, by its path under src/. Throws std::logic_error.
std::string_view embedded_file(std::string_view path);

}  // namespace gridmax
