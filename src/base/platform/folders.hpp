#pragma once

#include <filesystem>

#include "base/platform/descriptor.hpp"

namespace gridmax::platform {

/// Where this user's cache of gridmax belongs. Empty if there is no such place.
std::filesystem::path cache_folder();

/// Where temporary files belong.
std::filesystem::path temporary_root();

/// Makes a folder in `parent` that is this user's alone. Returns an empty path and sets errno if
/// not.
std::filesystem::path make_private_folder(const std::filesystem::path& parent);

/// Makes a file that is held for as long as the descriptor is open, even if its process is killed.
Descriptor hold_file(const std::filesystem::path& path);
/// Whether it is such a file of this user's, which nothing holds any more. It may then be gone.
bool is_let_go(const std::filesystem::path& path);

}  // namespace gridmax::platform
