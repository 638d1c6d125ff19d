#pragma once

#include <atomic>

#include "gridmax/error.hpp"

namespace gridmax::platform {

/// From now on, Ctrl-C sets `interrupt_flag()` and ends any wait. For programs, not libraries.
void catch_interrupts();

/// The same for a request to terminate, and for a terminal that closes.
void catch_terminations();

const std::atomic<bool>& interrupt_flag();

inline void throw_if_interrupted() {
  if (interrupt_flag()) throw Cancelled();
}

}  // namespace gridmax::platform
