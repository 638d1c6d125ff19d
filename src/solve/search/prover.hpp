#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "solve/search/budget.hpp"
#include "solve/search/model.hpp"
#include "solve/search/position_table.hpp"
#include "solve/search/variation.hpp"

namespace gridmax::search {

/// Depth-first search that remembers positions. What it learns outlasts an attempt that runs out
/// of time, so the next attempt takes up where that one stopped.
class Prover {
 public:
  Prover(Model& model, std::size_t memory_bytes);

  /// The best play, and of those the first in reading order. Some play must earn `known`.
  /// Returns nothing if the budget runs out, or if `stops_when_full` and the table is.
  std::optional<Variation> attempt(Score known, Budget& budget, bool stops_when_full);

  [[nodiscard]] bool is_full() const { return table_.is_full(); }

 private:
  struct Level {
    std::vector<Child> children;
    std::vector<std::byte> next;
  };

  Score value(const std::byte* position, Score wanted, std::size_t depth);
  Score value_after(const std::byte* position, const Child& child, Score wanted, std::size_t depth);
  Level& list_moves(const std::byte* position, std::size_t depth);
  std::optional<Variation> trace(Score total);

  Model& model_;
  std::vector<std::byte> start_;
  PositionTable table_;
  std::deque<Level> levels_;
  Budget* budget_ = nullptr;
  bool stops_when_full_ = false;
  bool has_stopped_ = false;
  std::size_t unreported_ = 0;
};

}  // namespace gridmax::search
