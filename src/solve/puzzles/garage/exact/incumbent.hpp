#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

#include "solve/search/budget.hpp"
#include "solve/search/parallel.hpp"
#include "solve/search/variation.hpp"

namespace gridmax::garage {

/// The best play so far, shared by the threads. Each thread takes a branch, which is a first
/// move, and meets that branch's plays in reading order. So a play wins a tie only against one
/// from a later branch.
class Incumbent {
 public:
  /// `start` loses every tie, since nothing is known of its place in the order.
  Incumbent(search::Variation start, Budget& budget)
      : budget_(budget), rank_(rank(start.score, kBranches - 1)), best_(std::move(start)) {}

  /// The least total that would be an improvement, from this branch.
  [[nodiscard]] int target(std::size_t branch) const {
    const std::int64_t best = rank_.load(std::memory_order_relaxed);
    const std::int64_t score = best / kBranches;
    return static_cast<int>(rank(score, branch) > best ? score : score + 1);
  }

  void offer(search::Variation line, std::size_t branch) {
    const std::lock_guard lock(mutex_);
    if (line.score < target(branch)) return;
    rank_ = rank(line.score, branch);
    budget_.report_score(line.score);
    best_ = std::move(line);
  }

  /// Call it when the threads have ended.
  search::Variation take() { return std::move(best_); }

 private:
  static constexpr std::int64_t kBranches = 1 << 16;

  static std::int64_t rank(Score score, std::size_t branch) {
    return score * kBranches + (kBranches - 1 - static_cast<std::int64_t>(branch));
  }

  Budget& budget_;
  alignas(search::kThreadGap) std::atomic<std::int64_t> rank_;
  std::mutex mutex_;
  search::Variation best_;
};

}  // namespace gridmax::garage
