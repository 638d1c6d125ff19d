#pragma once

#include <string>

namespace gridmax::platform {

/// From now on, this process and all that it starts can change nothing outside `folder`.
/// Returns false, with errno set, if that could not be ensured.
bool confine_to(const std::string& folder);

}  // namespace gridmax::platform
