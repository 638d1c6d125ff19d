#pragma once

#include <filesystem>
#include <future>

#include "base/platform/supervisor.hpp"

namespace gridmax::host {

/// A JVM that stays up between requests, since starting one and warming it take far longer than
/// most of them. It serves one thread at a time.
///
/// They talk by files in its folder, which every system allows a confined process. For N from 0,
/// it waits for N.asked, reads N.request, writes N.reply, and makes N.done. It may end whenever it
/// likes, and does when it has been idle for a while.
class Resident {
 public:
  /// Make it early, as a Supervisor. Throws SystemError.
  Resident(const std::atomic<bool>* cancel, std::filesystem::path folder)
      : supervisor_(cancel), folder_(std::move(folder)) {}
  Resident(const Resident&) = delete;
  Resident& operator=(const Resident&) = delete;
  ~Resident() { is_dismissed_ = true; }

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// Starts `job`, unless one with as much memory is up. Its `wall_seconds` are for this request
  /// alone, and its other times do not count. The output is the reply, as far as that got.
  /// Throws as a Supervisor does.
  platform::JobResult ask(const platform::Job& job, std::string_view request);

 private:
  void start(platform::Job job);
  platform::JobResult dismiss();

  platform::Supervisor supervisor_;
  std::filesystem::path folder_;
  std::int64_t memory_bytes_ = 0;
  int requests_ = 0;
  std::atomic<bool> is_dismissed_ = false;
  std::future<platform::JobResult> life_;  // last, so that it is waited for first
};

}  // namespace gridmax::host
