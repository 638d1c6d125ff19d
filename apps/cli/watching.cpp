#include "watching.hpp"

#include <thread>

#include "base/platform/interrupt.hpp"
#include "base/platform/system_error.hpp"
#include "base/text.hpp"
#include "console.hpp"

namespace gridmax::cli {
namespace {

// Editors save in many ways, some by replacing the file, so it is looked at and not subscribed to.
auto stamp_of(const std::filesystem::path& file) {
  std::error_code code;
  return std::pair(std::filesystem::last_write_time(file, code),
                   std::filesystem::file_size(file, code));
}

void wait_a_moment() { std::this_thread::sleep_for(std::chrono::milliseconds(60)); }

}  // namespace

void on_each_save(const std::filesystem::path& file,
                  const std::function<void(const std::atomic<bool>& cancel)>& work) {
  for (auto stamp = stamp_of(file);;) {
    std::atomic<bool> is_outdated = false;
    std::jthread watcher([&](const std::stop_token& stop) {
      while (!stop.stop_requested() && stamp_of(file) == stamp && !platform::interrupt_flag())
        wait_a_moment();
      is_outdated = true;
    });
    try {
      work(is_outdated);
    } catch (const Cancelled&) {  // by a save, or by Ctrl-C, which is seen to below
    } catch (const Error& error) {
      if (platform::is_closed_pipe(error)) throw;
      remark(error.text());
    }
    if (!is_outdated)
      remark({"waiting for {0} to be saved; Ctrl-C ends",
              "{0} 파일이 저장되기를 기다립니다 (끝내려면 Ctrl-C)"},
             printable(file.string()));
    watcher.join();
    // A save may come in several writes.
    while (std::exchange(stamp, stamp_of(file)) != stamp_of(file)) wait_a_moment();
    platform::throw_if_interrupted();
    note("");
    remark({"{0} was saved", "{0} 파일이 저장되었습니다"}, printable(file.string()));
  }
}

}  // namespace gridmax::cli
