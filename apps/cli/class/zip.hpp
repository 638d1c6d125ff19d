#pragma once

#include <filesystem>
#include <functional>

namespace gridmax::cli {

/// Makes each of a zip's files below `folder`, and writes nothing anywhere else. Those that are not
/// wanted, by their paths in it, are left out, but for their two outermost folders. Throws Error if
/// the zip is damaged or locked, has a path that leaves it or is too deep, or is too large.
void unzip(const std::filesystem::path& zip, const std::filesystem::path& folder,
           const std::function<bool(const std::filesystem::path&)>& is_wanted, int most_megabytes);

}  // namespace gridmax::cli
