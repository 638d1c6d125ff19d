#include "solve/puzzles/tetromino/kernels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/puzzles/tetromino/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridmax::tetromino::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// The compiler turns these two loops into vector code for each instruction set.
ValueRange copy_row(std::span<const Value> row, Value* HWY_RESTRICT copy) {
  Value least = row[0];
  Value greatest = row[0];
  for (const Value value : row) {
    least = value < least ? value : least;
    greatest = value > greatest ? value : greatest;
    *copy++ = value;
  }
  return {least, greatest};
}

void find_losses(std::span<const Value> row, LossScale scale, Loss* HWY_RESTRICT losses) {
  for (const Value value : row) {
    const Value loss = (scale.greatest - value) >> scale.shift;
    *losses++ = static_cast<Loss>(loss < kHopeless ? loss : kHopeless);
  }
}

// A tile is several vectors of anchors, which share the cost of walking the tree.
using Tag = hn::CappedTag<Loss, 32>;
constexpr std::size_t kLanes = hn::MaxLanes(Tag());
constexpr std::size_t kVectors = kLanes == 1 ? 8 : 4;
using Tile = std::array<Loss, kVectors * kLanes>;

HWY_INLINE bool any_within(hn::Vec<Tag> losses, Loss allowed) {
  const Tag tag;
  return !hn::AllFalse(tag, hn::Eq(hn::Min(losses, hn::Set(tag, allowed)), losses));
}

// Sets `sums` to `before` plus `losses`, and says whether any is still allowed.
HWY_INLINE bool add_cell(const Tile& before, const Loss* losses, Loss allowed, Tile& sums) {
  const Tag tag;
  auto least = hn::Set(tag, kHopeless);
  for (std::size_t at = 0; at < sums.size(); at += kLanes) {
    const auto sum = hn::SaturatedAdd(hn::LoadU(tag, &before[at]), hn::LoadU(tag, losses + at));
    hn::StoreU(sum, tag, &sums[at]);
    least = hn::Min(least, sum);
  }
  return any_within(least, allowed);
}

HWY_INLINE void keep_least(const Tile& sums, Tile& least) {
  const Tag tag;
  for (std::size_t at = 0; at < sums.size(); at += kLanes) {
    hn::StoreU(hn::Min(hn::LoadU(tag, &sums[at]), hn::LoadU(tag, &least[at])), tag, &least[at]);
  }
}

void find_candidates(const ShapeTree& tree, const Loss* const* rows, int width, Loss allowed,
                     std::vector<Candidate>& found) {
  constexpr int kTile = kVectors * kLanes;
  alignas(64) std::array<Tile, kMaxShapeSide * kMaxShapeSide + 1> sums;  // by the cells added
  sums[0].fill(0);
  const std::span<const ShapeTree::Node> nodes = tree.nodes;
  for (int start = 0; start < width; start += kTile) {
    Tile least;
    bool any = false;
    for (std::size_t at = 0; at < nodes.size();) {
      const ShapeTree::Node& node = nodes[at];
      const Loss* losses = rows[node.offset.row] + start + node.offset.col;
      Tile& sum = sums[node.depth + 1];
      const bool alive = add_cell(sums[node.depth], losses, allowed, sum);
      at = alive ? at + 1 : static_cast<std::size_t>(node.after);
      if (!alive || node.depth + 1 < tree.cells) continue;
      if (!any) least = sum;
      any = true;
      keep_least(sum, least);
    }
    for (int lane = 0; any && lane < kTile; ++lane) {
      if (least[lane] <= allowed) found.push_back({least[lane], start + lane});
    }
  }
}

void find_best_sums(const ShapeGraph& graph, const Patch& patch, ExactSums* sums) {
  const hn::CappedTag<double, 8> tag;
  constexpr std::size_t kWidth = hn::MaxLanes(tag);
  constexpr std::size_t kParts = kExactAnchors / kWidth;
  const int* child = graph.children.data();
  ExactSums* own = sums;
  for (const ShapeGraph::Node& node : graph.nodes) {
    const int* const end = graph.children.data() + node.children_end;
    std::array<hn::Vec<decltype(tag)>, kParts> best;
    for (auto& part : best) part = hn::Set(tag, child == end ? 0 : -HUGE_VAL);
    for (; child != end; ++child) {
      const double* const rest = sums[*child].by_anchor.data();
      for (std::size_t at = 0; at < kParts; ++at)
        best[at] = hn::Max(best[at], hn::Load(tag, rest + at * kWidth));
    }
    const double* const values = &patch[node.offset.row][kMaxShapeSide + node.offset.col];
    for (std::size_t at = 0; at < kParts; ++at) {
      hn::Store(hn::Add(best[at], hn::LoadU(tag, values + at * kWidth)), tag,
                &own->by_anchor[at * kWidth]);
    }
    ++own;
  }
}

Kernels kernels() { return {&copy_row, &find_losses, &find_candidates, &find_best_sums}; }

}  // namespace gridmax::tetromino::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridmax::tetromino {

Kernels choose_kernels(Simd cap) { return GRIDMAX_KERNEL(cap, kernels)(); }

}  // namespace gridmax::tetromino
#endif
