#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "base/leaderboard.hpp"
#include "base/one_move.hpp"
#include "base/refuse.hpp"
#include "gridmax/tetromino.hpp"
#include "solve/puzzles/tetromino/row_window.hpp"
#include "solve/search/budget.hpp"

namespace gridmax::tetromino {
namespace {

// These compare as their lists of cells do.
struct Placement {
  Cell anchor;
  int shape = 0;

  friend auto operator<=>(const Placement&, const Placement&) = default;
};

int tallest(const std::vector<Offsets>& shapes) {
  int height = 0;
  for (const Offsets& shape : shapes) height = std::max(height, shape.back().row + 1);
  return height;
}

}  // namespace

// Each row of anchors is sifted by the vector pass. The few that are left are added up exactly.
class Scanner::State {
 public:
  State(int cols, const Pieces& pieces, const Options& options)
      : budget_(options),
        top_(options.top),
        shapes_(anchored_shapes(pieces)),
        trees_(shape_trees(shapes_)),
        kernels_(choose_kernels(options.simd)),
        window_(cols, tallest(shapes_), kernels_),
        leaders_(options.top) {}

  void add_row(std::span<const Value> row) {
    if (stopped_) return;
    window_.add(row);
    if (window_.rows() >= window_.height()) scan_next_row();
  }

  [[nodiscard]] bool stopped() const { return stopped_; }

  [[nodiscard]] int best_row() const {
    return leaders_.best() ? leaders_.best()->key.anchor.row : 0;
  }

  Solution finish() {
    while (scanned_ < window_.rows() && !stopped_) scan_next_row();
    std::vector<Move> moves;
    for (const auto& [sum, placement] : leaders_.ranked()) {
      std::vector<Cell> cells = shapes_[placement.shape];
      for (Cell& cell : cells) {
        cell = {placement.anchor.row + cell.row, placement.anchor.col + cell.col};
      }
      moves.push_back(move_of(std::move(cells), sum));
    }
    if (moves.empty()) {
      throw input_error(ErrorCode::no_piece_fits, {}, window_.rows(), window_.width());
    }
    return best_of(std::move(moves), top_, !stopped_);
  }

 private:
  // Anchors between two looks at the clock: a whole number of the vector pass's tiles.
  static constexpr int kStretch = 4096;

  // It goes on until there is a placement to return.
  bool goes_on(int anchors) {
    stopped_ = !budget_.spend(anchors) && leaders_.best();
    return !stopped_;
  }

  void scan_next_row() {
    ++scanned_;
    range_ = window_.range(scanned_);
    for (int start = 0; start < window_.width(); start += kStretch) {
      const int anchors = std::min(kStretch, window_.width() - start);
      for (std::size_t size = 0; size < trees_.size() && goes_on(anchors); ++size)
        scan(size, start, anchors);
    }
    if (best_row() == scanned_) budget_.report_score(leaders_.best()->score);
  }

  /// How much a placement on this anchor may lose and still join the leaders.
  [[nodiscard]] Score allowance(const ShapeTree& tree, int column) const {
    const Score everything = tree.cells * (Score{range_.greatest} - range_.least);
    const auto& last = leaders_.bar();
    if (!last) return everything;
    const bool loses_tie = last->key.anchor < Cell{scanned_, column + 1};
    const Score needed = last->score + (loses_tie ? 1 : 0);
    return std::min(everything, tree.cells * Score{range_.greatest} - needed);
  }

  void scan(std::size_t size, int start, int anchors) {
    constexpr std::size_t kFewCandidates = 8;
    constexpr int kPassesSkipped = 7;
    const ShapeTree& tree = trees_[size];
    const Score allowed = allowance(tree, start);
    if (allowed < 0) return;
    LossScale scale{range_.greatest, 0};
    while (allowed >> scale.shift >= kHopeless) ++scale.shift;

    candidates_.clear();
    if (scale.shift > 0 && passes_to_skip_ > 0) {
      --passes_to_skip_;
      for (int at = 0; at < anchors; at += kExactAnchors) candidates_.push_back({0, start + at});
      sift_exactly(size, allowed);
    } else {
      sift_roughly(tree, scale, allowed, start, anchors);
      if (scale.shift > 0 && candidates_.size() > kFewCandidates) {
        // Outliers have made the scale too coarse for the rest, and likely will in the next rows.
        if (std::ssize(candidates_) > anchors / 4) passes_to_skip_ = kPassesSkipped;
        sift_exactly(size, allowed);
      }
    }

    // Best first, so that on a rising grid the first anchor rules out the rest.
    std::make_heap(candidates_.begin(), candidates_.end(), std::greater());
    for (auto end = candidates_.end(); end != candidates_.begin(); --end) {
      const Candidate best = candidates_.front();
      if (best.loss > allowance(tree, best.column) || !goes_on(0)) break;
      add_up(tree, best.column);
      std::pop_heap(candidates_.begin(), end, std::greater());
    }
  }

  void sift_roughly(const ShapeTree& tree, LossScale scale, Score allowed, int start, int anchors) {
    std::array<const Loss*, kMaxShapeSide> rows{};
    for (int row = 0; row < window_.height(); ++row) {
      rows[row] = window_.losses(scanned_ + row, scale) + start;
    }
    kernels_.find_candidates(tree, rows.data(), anchors, static_cast<Loss>(allowed >> scale.shift),
                             candidates_);
    for (Candidate& one : candidates_) one = {one.loss << scale.shift, start + one.column};
  }

  /// Keeps the anchors near the candidates that truly lose no more than `allowed`.
  void sift_exactly(std::size_t size, Score allowed) {
    ShapeGraph& graph = graphs_[size];
    if (graph.nodes.empty()) graph = merge_branches(trees_[size]);
    sums_.resize(graph.nodes.size());
    const auto most = static_cast<double>(trees_[size].cells * Score{range_.greatest});
    std::vector<Candidate> sure;
    Patch patch;
    int sifted_to = 0;
    for (const Candidate& rough : candidates_) {
      if (rough.column < sifted_to) continue;
      const int first = rough.column / kExactAnchors * kExactAnchors;
      sifted_to = first + kExactAnchors;
      window_.fill(patch, scanned_, first);
      kernels_.find_best_sums(graph, patch, sums_.data());
      for (int at = 0; at < kExactAnchors; ++at) {
        const double loss = most - sums_.back().by_anchor[at];
        if (loss <= static_cast<double>(allowed))
          sure.push_back({static_cast<Score>(loss), first + at});
      }
    }
    candidates_ = std::move(sure);
  }

  void add_up(const ShapeTree& tree, int anchor_column) {
    const Score allowed = allowance(tree, anchor_column);
    for (std::size_t at = 0; at < tree.nodes.size();) {
      const ShapeTree::Node& node = tree.nodes[at];
      const int row = scanned_ + node.offset.row;
      const int column = anchor_column + node.offset.col;
      Score& loss = losses_[node.depth + 1];
      bool alive = row <= window_.rows() && column >= 0 && column < window_.width();
      if (alive) {
        loss = losses_[node.depth] + range_.greatest - window_.values(row)[column];
        alive = loss <= allowed;
      }
      at = alive ? at + 1 : static_cast<std::size_t>(node.after);
      if (alive && node.depth + 1 == tree.cells) {
        leaders_.offer(tree.cells * Score{range_.greatest} - loss,
                       {{scanned_, anchor_column + 1}, node.shape});
      }
    }
  }

  Budget budget_;
  int top_;
  std::vector<Offsets> shapes_;
  std::vector<ShapeTree> trees_;
  std::vector<ShapeGraph> graphs_{trees_.size()};  // each made when first needed
  Kernels kernels_;
  RowWindow window_;
  Leaderboard<Placement> leaders_;
  int scanned_ = 0;  // the row of anchors in hand
  bool stopped_ = false;
  ValueRange range_;
  std::vector<Candidate> candidates_;
  std::vector<ExactSums> sums_;
  int passes_to_skip_ = 0;
  std::array<Score, kMaxShapeSide * kMaxShapeSide + 1> losses_{};  // by the cells added
};

Scanner::Scanner(int cols, const Pieces& pieces, const Options& options)
    : state_(std::make_unique<State>(cols, pieces, options)) {}
Scanner::Scanner(Scanner&& other) noexcept = default;
Scanner& Scanner::operator=(Scanner&& other) noexcept = default;
Scanner::~Scanner() = default;

void Scanner::add_row(std::span<const Value> row) { state_->add_row(row); }
bool Scanner::stopped() const { return state_->stopped(); }
int Scanner::best_row() const { return state_->best_row(); }
Solution Scanner::finish() { return state_->finish(); }

}  // namespace gridmax::tetromino
