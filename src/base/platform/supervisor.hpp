#pragma once

#include <atomic>
#include <memory>

#include "base/platform/job.hpp"

namespace gridmax::platform {

/// Runs jobs, one at a time. Our memory is not counted as a job's, and its processes end even if we
/// are killed. Make it early, while this process is small.
class Supervisor {
 public:
  /// Throws SystemError.
  explicit Supervisor(const std::atomic<bool>* cancel);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  /// The job is abandoned once `abandon` is set. Throws SystemError if it cannot start, and
  /// Cancelled once `cancel` is set.
  JobResult run(const Job& job, const std::atomic<bool>* abandon = nullptr);

 private:
  struct Helper;

  const std::atomic<bool>* cancel_;
  std::unique_ptr<Helper> helper_;
};

}  // namespace gridmax::platform
