#pragma once

#include <cstddef>
#include <functional>

namespace gridmax::search {

/// Aligned to this, one thread's data shares no pair of cache lines with another's. The allocator
/// alone does not see to that, since it hands out again what another thread has used.
inline constexpr std::size_t kThreadGap = 128;

/// Calls `task(index, worker)` for each index below `count`, handing them out in rising order to
/// workers numbered below `threads`. The caller is worker 0. Rethrows a task's exception.
void share_work(std::size_t count, int threads,
                const std::function<void(std::size_t index, int worker)>& task);

}  // namespace gridmax::search
