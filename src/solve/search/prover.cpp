#include "solve/search/prover.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridmax::search {

Prover::Prover(Model& model, std::size_t memory_bytes)
    : model_(model), start_(model.start()), table_(start_.size(), memory_bytes) {}

Prover::Level& Prover::list_moves(const std::byte* position, std::size_t depth) {
  constexpr std::size_t kBytesPerReport = 100'000;  // a move's cost grows with the position
  if (depth == levels_.size()) levels_.push_back({{}, start_});
  Level& level = levels_[depth];
  level.children.clear();
  model_.list(position, level.children);
  unreported_ += level.children.size();
  if (unreported_ * start_.size() > kBytesPerReport) {
    has_stopped_ =
        !budget_->spend(std::exchange(unreported_, 0)) || (stops_when_full_ && is_full());
  }
  return level;
}

Score Prover::value_after(const std::byte* position, const Child& child, Score wanted,
                          std::size_t depth) {
  if (child.ends_game) return child.gain;
  std::byte* next = levels_[depth].next.data();
  model_.play(position, child.pick, next);
  return child.gain + value(next, wanted - child.gain, depth + 1);
}

// The best total from `position` if that is at least `wanted`. If not, a number below `wanted`
// that the best total does not pass.
Score Prover::value(const std::byte* position, Score wanted, std::size_t depth) {
  Score ceiling = model_.ceiling(position);
  if (ceiling < wanted) return ceiling;
  if (const auto known = table_.find(position)) {
    if (known->is_exact || known->value < wanted) return known->value;
    ceiling = known->value;
  }
  Score best = std::numeric_limits<int>::min();
  for (const Child& child : list_moves(position, depth).children) {
    if (has_stopped_ || best >= ceiling) break;
    best = std::max(best, value_after(position, child, std::max(wanted, best + 1), depth));
  }
  if (!has_stopped_) table_.store(position, {static_cast<int>(best), best >= wanted});
  return best;
}

// Follows, at each turn, the first move that keeps the best total.
std::optional<Variation> Prover::trace(Score total) {
  Variation line{.score = total, .proven = true};
  std::vector<std::byte> position = start_;
  for (Score left = total;;) {
    const std::vector<Child>& children = list_moves(position.data(), 0).children;
    const auto child = std::find_if(children.begin(), children.end(), [&](const Child& one) {
      return has_stopped_ || value_after(position.data(), one, left, 0) >= left;
    });
    if (has_stopped_) return std::nullopt;
    line.picks.push_back(child->pick);
    if (child->ends_game) return line;
    left -= child->gain;
    position = levels_[0].next;
  }
}

std::optional<Variation> Prover::attempt(Score known, Budget& budget, bool stops_when_full) {
  budget_ = &budget;
  stops_when_full_ = stops_when_full;
  has_stopped_ = false;
  const Score total = value(start_.data(), known, 0);
  return has_stopped_ ? std::nullopt : trace(total);
}

}  // namespace gridmax::search
