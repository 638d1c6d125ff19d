#pragma once

#include <atomic>
#include <filesystem>
#include <functional>

namespace gridmax::cli {

/// Calls `work` now, and again after each save of the file, until Ctrl-C. Its flag is set once its
/// result is not wanted. An Error from it is shown, and the watch goes on. Throws Cancelled.
[[noreturn]] void on_each_save(const std::filesystem::path& file,
                               const std::function<void(const std::atomic<bool>& cancel)>& work);

}  // namespace gridmax::cli
