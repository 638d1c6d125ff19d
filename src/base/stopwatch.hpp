#pragma once

#include <chrono>

#include "gridmax/options.hpp"

namespace gridmax {

class Stopwatch {
 public:
  [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - started_; }

 private:
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

/// A length of time that starts now.
class Deadline {
 public:
  explicit Deadline(Seconds length) : length_(length) {}

  [[nodiscard]] Seconds left() const { return length_ - watch_.elapsed(); }
  [[nodiscard]] bool has_passed() const { return left() <= Seconds::zero(); }

 private:
  Seconds length_;
  Stopwatch watch_;
};

}  // namespace gridmax
