#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "solve/search/budget.hpp"
#include "solve/search/crowding.hpp"
#include "solve/search/model.hpp"
#include "solve/search/parallel.hpp"
#include "solve/search/shortlist.hpp"
#include "solve/search/variation.hpp"

namespace gridmax::search {

struct BeamPlan {
  /// How many positions to keep after this many moves.
  std::function<std::size_t(std::size_t moves)> width;
  /// Up to this much is added to each rank by chance, so that a second run goes another way.
  float noise = 0;
  std::uint64_t seed = 0;
  /// Moves that every game starts with. They must not end it.
  std::vector<Cell> opening{};
  /// With a move history a beam is several times as fast, but its play depends on how threads share
  /// work.
  bool uses_history = true;
};

struct BeamResult {
  std::optional<Variation> best;  ///< Of the games that it finished.
  bool was_stopped = false;
  bool was_exhaustive = true;  ///< No position was dropped for want of room.
  /// For each number of moves, the children, rated or dismissed, for each place in the beam.
  std::vector<double> branching;
  std::uint64_t children = 0;
};

/// Plays many games abreast, keeping after each move the positions that rank highest by score
/// plus promise.
class Beam {
 public:
  Beam(ModelMaker make_model, Budget& budget);

  /// The widest that fits in this much memory, for games of this many moves.
  [[nodiscard]] std::size_t widest(std::size_t memory_bytes, std::size_t moves) const;

  BeamResult run(const BeamPlan& plan);

 private:
  struct alignas(kThreadGap) Worker {
    std::unique_ptr<Model> model;
    Shortlist shortlist;
    MoveHistory history;
    std::vector<Child> children;
    std::optional<Candidate> best_ending;
    std::uint64_t weighed = 0;  // children, whether rated or dismissed
    bool has_dismissed = false;
  };

  void play_opening(const std::vector<Cell>& picks);
  void expand(const BeamPlan& plan, std::size_t width);
  [[nodiscard]] float least_change(std::uint32_t parent) const;
  void expand_one(std::uint32_t parent, const BeamPlan& plan, Worker& worker);
  std::vector<Candidate>& gather(BeamResult& result);
  void note_cutoff(const std::vector<Candidate>& chosen, bool is_full);
  void advance(const std::vector<Candidate>& chosen);
  void handicap_crowds();
  [[nodiscard]] Variation line_to(const Candidate& ending) const;
  /// Calls `task` for each index below `count`, on as many threads as that is worth.
  template <class Task>
  void for_each(std::size_t count, Task task);

  ModelMaker make_model_;
  Budget& budget_;
  std::vector<Worker> workers_;
  std::vector<std::byte> start_;
  std::vector<std::byte> positions_;
  std::vector<std::byte> next_positions_;
  std::vector<int> scores_;
  std::vector<float> ranks_;
  std::vector<float> handicaps_;  // for crowding; they are taken from ranks, and from children's
  std::size_t leader_ = 0;        // the position of the highest rank
  Crowding crowding_;
  std::optional<float> cutoff_;  // of the layer in hand, if some position found no place in it
  float cutoff_drift_ = 0;       // from the layer before
  std::uint64_t kin_mask_ = 0;   // a family has one more place than this
  std::vector<std::vector<Link>> links_;
};

}  // namespace gridmax::search
