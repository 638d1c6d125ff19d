#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridmax::host {

inline constexpr std::string_view kWholeLibrary = "bits/stdc++.h";

/// What can stand for that header in this source: the parts of the library that contests use,
/// which compile in under half the time. Nothing if it has no such header, or names a rarer part.
std::optional<std::string> lean_header_for(std::string_view source);

/// Perhaps by way of the whole library. It then means the same if it is read before all else.
bool includes_iostream_before_macros(std::string_view source);

/// Whether a compiler's errors may be for want of a header.
bool lacks_a_name(std::string_view errors);

}  // namespace gridmax::host
