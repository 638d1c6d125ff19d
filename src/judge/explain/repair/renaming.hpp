#pragma once

#include <string>
#include <string_view>

namespace gridmax::judge {

/// `other`, with each word that seems only to have been renamed as `source` has it. It goes by the
/// look of lines, so the result must be run before it is trusted.
std::string with_names_of(std::string_view source, std::string_view other);

}  // namespace gridmax::judge
