#pragma once

#include <deque>
#include <mutex>

#include "base/platform/temporary_folder.hpp"
#include "host/process/compiler.hpp"
#include "host/process/run_cache.hpp"
#include "host/process/slots.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::host {

/// Builds and runs programs as processes of this machine, on all of its cores.
/// Make it early: what the caller holds by then, each job starts from.
class ProcessExecutor final : public judge::Executor {
 public:
  /// Built programs and their runs are kept in `cache`, unless it is empty. Throws SystemError.
  explicit ProcessExecutor(const std::atomic<bool>* cancel,
                           const std::filesystem::path& cache = {});

  judge::Program build(const judge::Source& source) override;
  judge::Outcome run(const judge::Program& program, const judge::Run& run) override;
  void check_in() override;
  [[nodiscard]] bool confines() const override { return platform::can_confine(); }
  [[nodiscard]] bool has_sanitizers() const override { return platform::kHasSanitizers; }
  [[nodiscard]] int width() const override { return slots_.size(); }
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) override;
  [[nodiscard]] std::shared_ptr<void> start_beside(const std::function<void()>& work) override;

 private:
  const Build& build_of(const judge::Program& program);
  judge::Outcome run_anew(const Build& build, const judge::Run& run);

  const std::atomic<bool>* cancel_;
  platform::TemporaryFolder folder_;  // before the slots, so that it outlasts every process
  Slots slots_;
  Compiler compiler_;
  RunCache runs_;
  std::mutex mutex_;  // guards builds_
  std::deque<Build> builds_;
};

}  // namespace gridmax::host
