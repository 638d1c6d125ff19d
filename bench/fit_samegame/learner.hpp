#pragma once

#include <array>
#include <span>

#include "solve/puzzles/samegame/network.hpp"

namespace gridmax::samegame {

/// A position, and what the rest of its game earned.
struct Lesson {
  Features features;
  float target = 0;
};

/// Fits a network to lessons by Adam's gradient descent.
class Learner {
 public:
  /// Starts from random weights that hold the commonest colour back.
  Learner();

  [[nodiscard]] const Network& network() const { return network_; }

  /// Takes one step, and returns the mean loss before it.
  double learn(std::span<const Lesson> lessons, float rate);

 private:
  using Weights = std::array<float, kWeights>;

  Network network_{};
  Weights momentum_{};
  Weights variance_{};
  int steps_ = 0;
};

}  // namespace gridmax::samegame
