#include "solve/search/budget.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/platform/cpu.hpp"
#include "base/refuse.hpp"

namespace gridmax {
namespace {

constexpr std::size_t kMillionBytes = 1'000'000;
constexpr Seconds kReportInterval{0.1};
// Starting a thread costs about as much as a few thousand positions.
constexpr double kPositionsWorthAThread = 100'000;

}  // namespace

Budget::Budget(Options options) : options_(std::move(options)) {
  check_option("top", options_.top, 0, std::numeric_limits<int>::max());
  check_option("threads", options_.threads, 0, kMaxThreads);
  if (options_.time_limit && !(options_.time_limit->count() >= 0)) {
    throw bad_option("time_limit", options_.time_limit->count(), {"0 seconds or more", "0초 이상"});
  }
}

Budget::Budget(Budget& whole, double fraction, Score head_start)
    : options_{.threads = whole.options_.threads,
               .memory_bytes = whole.memory_bytes(),
               .simd = whole.simd()},
      whole_(&whole),
      head_start_(head_start) {
  if (const auto time = whole.remaining()) options_.time_limit = *time * fraction;
}

Budget::Budget(Budget& whole, Seconds time) : Budget(whole, 1.0) { options_.time_limit = time; }

bool Budget::spend(std::uint64_t positions) {
  positions_.fetch_add(positions, std::memory_order_relaxed);
  const bool whole_spent = whole_ != nullptr && !whole_->spend(positions);
  const bool cancelled = options_.cancel != nullptr && options_.cancel->load();
  if (whole_spent || cancelled || remaining() == Seconds::zero()) exhausted_ = true;
  if (options_.progress) report_progress();
  return !exhausted();
}

void Budget::report_score(Score score) {
  if (whole_ != nullptr) whole_->report_score(head_start_ + score);
  const std::lock_guard lock(mutex_);
  best_ = std::max(best_.value_or(score), score);
}

void Budget::report_progress() {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || elapsed() < last_report_ + kReportInterval) return;
  last_report_ = elapsed();
  options_.progress({last_report_, best_, positions_});
}

std::optional<Seconds> Budget::remaining() const {
  if (!options_.time_limit) return std::nullopt;
  return std::max(*options_.time_limit - elapsed(), Seconds::zero());
}

std::size_t Budget::memory_bytes() const {
  if (options_.memory_bytes > 0) return options_.memory_bytes;
  return (options_.time_limit ? 1000 : 256) * kMillionBytes;
}

int Budget::threads_for(double positions) const {
  if (options_.threads > 0) return options_.threads;
  return positions < kPositionsWorthAThread ? 1 : platform::core_count();
}

}  // namespace gridmax
