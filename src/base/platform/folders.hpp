#pragma once

#include <filesystem>

namespace gridmax::platform {

/// Where this user's cache of gridmax belongs. Empty if there is no such place.
std::filesystem::path cache_folder();

/// Where temporary files belong.
std::filesystem::path temporary_root();

/// Makes a folder in `parent` that is this user's alone. Returns an empty path and sets errno if
/// not.
std::filesystem::path make_private_folder(const std::filesystem::path& parent);

}  // namespace gridmax::platform
