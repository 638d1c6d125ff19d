#pragma once

#include "judge/explain/mutation/outline.hpp"

namespace gridmax::judge {

/// Edits of whole lines that together make `source` into `other`, but for blank lines and, unless
/// they matter, the blanks before a line. Each is as small as can be told.
std::vector<Edit> line_diff(std::string_view source, std::string_view other, bool minds_indents);

}  // namespace gridmax::judge
