#include "solve/search/anytime.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <numeric>
#include <utility>

#include "solve/search/beam.hpp"
#include "solve/search/prover.hpp"

namespace gridmax::search {
namespace {

constexpr double kGrowth = 4;
// Trial beams stop growing at this share of the time left. The rest goes to the stages.
constexpr double kTrialShare = 0.06;
constexpr Seconds kLeastProofTime{0.001};

/// A wide beam from partway along the best play. It gives that line all the room, where an earlier
/// beam shared it among many.
struct Stage {
  double share_of_play_kept;
  double share_of_time_left;
};
constexpr std::array<Stage, 7> kStages{
    {{0, 0.35}, {0.07, 0.25}, {0.15, 0.3}, {0.25, 0.35}, {0.35, 0.45}, {0.47, 0.6}, {0.6, 0.9}}};

// The biggest gain on each turn. It rates nothing, so it finishes where even a narrow beam cannot.
Variation hasty_line(Model& model, Budget& budget) {
  Variation line;
  std::vector<std::byte> position = model.start();
  std::vector<std::byte> next = position;
  for (std::vector<Child> children; budget.spend(children.size());) {
    children.clear();
    model.list_greedily(position.data(), children);
    const Child best =
        *std::max_element(children.begin(), children.end(),
                          [](auto& one, auto& other) { return one.gain < other.gain; });
    line.score += best.gain;
    line.picks.push_back(best.pick);
    if (best.ends_game) {
      budget.report_score(line.score);
      break;
    }
    model.play(position.data(), best.pick, next.data());
    std::swap(position, next);
  }
  return line;
}

class Anytime {
 public:
  Anytime(const ModelMaker& make_model, Budget& budget, const Variation& known)
      : budget_(budget),
        model_(make_model()),
        prover_(*model_, budget.memory_bytes() * 2 / 5),
        beam_(make_model, budget),
        best_(known.picks.empty() ? hasty_line(*model_, budget) : known) {
    if (!known.picks.empty()) budget.report_score(known.score);
  }

  Variation finish() {
    try {
      search();
    } catch (const std::bad_alloc&) {
      // The system has less to give than the budget allows, but the best so far is still good.
    }
    return std::move(best_);
  }

 private:
  void search() {
    for (double width = 1; goes_on(); width *= kGrowth) {
      const bool is_widest = width >= static_cast<double>(widest());
      const Seconds spent = run_beam({[&](std::size_t) { return fitted(width); }});
      work_ = last_.branching;
      if (last_.was_exhaustive || (is_widest && !budget_.remaining())) prove(Seconds::max());
      if (goes_on()) prove(spent * (is_hopeful() ? 4 : 1));
      const auto left = budget_.remaining();
      if (left && (is_widest || spent * kGrowth > *left * kTrialShare)) break;
    }
    if (goes_on() && is_hopeful()) prove(*budget_.remaining() / 2);
    for (std::uint64_t round = 0; goes_on(); ++round) {
      const Seconds started = budget_.elapsed();
      for (const Stage& stage : kStages) {
        if (goes_on()) run_paced_beam(stage, round);
      }
      // Time is left only if memory held the beams back, so it is of more use to a proof.
      if (goes_on()) prove(is_hopeful() ? Seconds::max() : budget_.elapsed() - started);
    }
  }

  [[nodiscard]] bool goes_on() const {
    return !best_.proven && !budget_.exhausted() && (budget_.remaining() || !prover_.is_full());
  }

  // A game with few plays may yet be proven, so more time is put into that.
  [[nodiscard]] bool is_hopeful() const {
    constexpr double kMostDigits = 18;  // in the number of plays
    double digits = 0;
    for (const double children : work_) digits += std::log10(std::max(children, 1.0));
    return digits <= kMostDigits || !budget_.remaining();
  }

  [[nodiscard]] std::size_t widest() const {
    const std::size_t moves = std::max(last_.branching.size(), best_.picks.size());
    return beam_.widest(budget_.memory_bytes() * 2 / 5, moves + moves / 4);
  }
  [[nodiscard]] std::size_t fitted(double width) const {
    return static_cast<std::size_t>(std::clamp(width, 1.0, static_cast<double>(widest())));
  }

  Seconds run_beam(const BeamPlan& plan) {
    const Seconds started = budget_.elapsed();
    last_ = beam_.run(plan);
    if (last_.best && last_.best->score > best_.score) best_ = *last_.best;
    return last_time_ = budget_.elapsed() - started;
  }

  // Sets each layer's width so that the beam ends just before the time does. The last beam tells
  // how much work each layer is, and this one's own speed takes over from that one's as it goes.
  void run_paced_beam(const Stage& stage, std::uint64_t round) {
    constexpr double kMemory = 0.6;
    constexpr float kNoiseShare = 0.01F;
    const Seconds end = budget_.elapsed() + *budget_.remaining() * stage.share_of_time_left;
    double children = static_cast<double>(last_.children);
    Seconds spent = last_time_;
    Seconds checked_at = budget_.elapsed();
    std::uint64_t checked_positions = budget_.positions();
    const auto width = [&](std::size_t moves) {
      const std::uint64_t positions = budget_.positions();
      const Seconds now = budget_.elapsed();
      children = kMemory * children +
                 static_cast<double>(positions - std::exchange(checked_positions, positions));
      spent = kMemory * spent + (now - std::exchange(checked_at, now));
      // The layer in hand is still to be rated, and this beam may outlast the last.
      const auto first =
          work_.begin() + static_cast<std::ptrdiff_t>(std::min(moves - 1, work_.size()));
      const double work_left = std::accumulate(first, work_.end(), 0.0) * 1.1 + 30;
      return fitted((end - now) / spent * children / work_left);
    };
    const auto kept = static_cast<std::ptrdiff_t>(stage.share_of_play_kept *
                                                  static_cast<double>(best_.picks.size()));
    run_beam({width,
              round == 0 ? 0 : kNoiseShare * static_cast<float>(std::abs(best_.score)),
              round,
              {best_.picks.begin(), best_.picks.begin() + kept}});
    if (last_.was_exhaustive && kept == 0) prove(Seconds::max());
  }

  void prove(Seconds time) {
    // With a full table a proof is slow, so it goes on only when nothing else can use the time.
    const bool stops_when_full = time < Seconds::max() || !budget_.remaining();
    Budget share(budget_, std::max(time, kLeastProofTime));
    if (auto line = prover_.attempt(best_.score, share, stops_when_full)) best_ = std::move(*line);
  }

  Budget& budget_;
  std::unique_ptr<Model> model_;
  Prover prover_;
  Beam beam_;
  Variation best_;
  BeamResult last_;
  std::vector<double> work_;  // for each move, from the last trial beam
  Seconds last_time_{};
};

}  // namespace

Variation search_anytime(const ModelMaker& make_model, Budget& budget, const Variation& known) {
  return Anytime(make_model, budget, known).finish();
}

Variation search_narrowly(const ModelMaker& make_model, std::size_t width, Budget& budget) {
  return Beam(make_model, budget)
      .run({.width = [&](std::size_t) { return width; }, .uses_history = false})
      .best.value_or(Variation{});
}

}  // namespace gridmax::search
