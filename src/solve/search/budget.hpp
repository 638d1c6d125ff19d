#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>

#include "gridmax/options.hpp"

namespace gridmax {

/// What a search may spend, and the way it reports back. All members are safe across threads.
class Budget {
 public:
  /// Starts the clock. Throws InputError for options that make no sense.
  explicit Budget(Options options);

  /// A part of `whole`: `fraction` of its remaining time, for a search that has already earned
  /// `head_start` points.
  Budget(Budget& whole, double fraction, Score head_start = 0);
  /// A part of `whole` that ends after `time`, if `whole` has not.
  Budget(Budget& whole, Seconds time);

  /// Counts work done, and says whether to go on. It reads the clock, so call it in batches.
  bool spend(std::uint64_t positions);
  /// Whether an earlier `spend` said to stop.
  [[nodiscard]] bool exhausted() const { return exhausted_.load(std::memory_order_relaxed); }
  void report_score(Score score);

  [[nodiscard]] Seconds elapsed() const { return Clock::now() - start_; }
  [[nodiscard]] std::optional<Seconds> remaining() const;
  [[nodiscard]] std::uint64_t positions() const { return positions_; }
  [[nodiscard]] std::size_t memory_bytes() const;
  [[nodiscard]] Simd simd() const { return options_.simd; }
  /// The threads for a job of about this many positions.
  [[nodiscard]] int threads_for(double positions) const;

 private:
  using Clock = std::chrono::steady_clock;

  void report_progress();

  Options options_;
  Budget* whole_ = nullptr;
  Score head_start_ = 0;
  Clock::time_point start_ = Clock::now();
  std::atomic<bool> exhausted_ = false;
  std::atomic<std::uint64_t> positions_ = 0;

  std::mutex mutex_;  // guards the members below
  std::optional<Score> best_;
  Seconds last_report_{};
};

}  // namespace gridmax
