#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>

#include "base/platform/supervisor.hpp"
#include "host/process/resident.hpp"

namespace gridmax::host {

/// Where one job at a time can run.
struct Slot {
  Slot(const std::atomic<bool>* cancel, const std::filesystem::path& folder)
      : supervisor(cancel), java_harness(cancel, folder / "harness"), folder(folder) {}

  platform::Supervisor supervisor;
  Resident java_harness;
  std::filesystem::path folder;  ///< Its own.
  bool is_taken = false;
};

/// One slot for each core, handed out in the order of asking.
class Slots {
 public:
  class Lease {
   public:
    /// Waits for a slot, or with `alone` until every slot is free.
    Lease(Slots& slots, bool alone);
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease();

    Slot* operator->() const { return slot_; }

   private:
    Slots& slots_;
    int share_;
    Slot* slot_ = nullptr;
  };

  /// Throws SystemError.
  Slots(const std::atomic<bool>* cancel, const std::filesystem::path& folder);

  [[nodiscard]] int size() const { return static_cast<int>(slots_.size()); }

 private:
  std::deque<Slot> slots_;
  std::mutex mutex_;  // guards `is_taken` and the members below
  std::condition_variable changed_;
  int shares_taken_ = 0;
  std::uint64_t next_ticket_ = 0;
  std::uint64_t now_serving_ = 0;
};

}  // namespace gridmax::host
