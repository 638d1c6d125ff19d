#pragma once

namespace gridmax::platform {

/// The cores that this process may run on; at least 1.
int core_count();

}  // namespace gridmax::platform
