#include "host/process/slots.hpp"

#include <algorithm>

#include "base/platform/cpu.hpp"
#include "base/platform/output_file.hpp"

namespace gridmax::host {

Slots::Slots(const std::atomic<bool>* cancel, const std::filesystem::path& folder) {
  constexpr int kMostSlots = 8;  // each may hold a whole memory limit
  for (int slot = 0; slot < std::min(platform::core_count(), kMostSlots); ++slot) {
    platform::make_folders(
        slots_.emplace_back(cancel, folder / ("run" + std::to_string(slot))).folder / "work");
  }
}

Slots::Lease::Lease(Slots& slots, bool alone) : slots_(slots), share_(alone ? slots.size() : 1) {
  std::unique_lock lock(slots.mutex_);
  const std::uint64_t ticket = slots.next_ticket_++;
  slots.changed_.wait(lock, [&] {
    return slots.now_serving_ == ticket && slots.shares_taken_ + share_ <= slots.size();
  });
  ++slots.now_serving_;
  slots.shares_taken_ += share_;
  slot_ = &*std::find_if(slots.slots_.begin(), slots.slots_.end(),
                         [](const Slot& slot) { return !slot.is_taken; });
  slot_->is_taken = true;
  slots.changed_.notify_all();
}

Slots::Lease::~Lease() {
  const std::lock_guard lock(slots_.mutex_);
  slot_->is_taken = false;
  slots_.shares_taken_ -= share_;
  slots_.changed_.notify_all();
}

}  // namespace gridmax::host
