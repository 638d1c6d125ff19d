#include "learner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "base/random.hpp"

namespace gridmax::samegame {
namespace {

// A beam keeps the lucky positions, so guessing too low costs more than guessing too high.
constexpr float kOptimism = 2;

template <std::size_t kCount>
using Values = std::array<float, kCount>;

template <std::size_t kFrom, std::size_t kTo>
void randomise(Layer<kFrom, kTo>& layer, float scale, Random& random) {
  for (auto& row : layer.weights) {
    for (float& weight : row) {
      weight =
          scale * static_cast<float>(random.between(-1000, 1000)) / 1000 / std::sqrt(float{kFrom});
    }
  }
  layer.biases.fill(0.1F);
}

template <std::size_t kFrom, std::size_t kTo>
Values<kTo> forward(const Layer<kFrom, kTo>& layer, const Values<kFrom>& from, float least) {
  Values<kTo> to = layer.biases;
  for (std::size_t in = 0; in < kFrom; ++in) {
    if (from[in] == 0) continue;
    for (std::size_t out = 0; out < kTo; ++out) to[out] += from[in] * layer.weights[in][out];
  }
  for (float& value : to) value = std::max(value, least);
  return to;
}

template <std::size_t kFrom, std::size_t kTo>
void add_slopes(Layer<kFrom, kTo>& slopes, const Values<kFrom>& from, const Values<kTo> errors) {
  for (std::size_t out = 0; out < kTo; ++out) slopes.biases[out] += errors[out];
  for (std::size_t in = 0; in < kFrom; ++in) {
    const float value = from[in];
    if (value == 0) continue;
    for (std::size_t out = 0; out < kTo; ++out) slopes.weights[in][out] += value * errors[out];
  }
}

template <std::size_t kFrom, std::size_t kTo>
Values<kFrom> backward(const Layer<kFrom, kTo>& layer, const Values<kFrom>& from,
                       const Values<kTo>& errors) {
  Values<kFrom> earlier{};
  for (std::size_t in = 0; in < kFrom; ++in) {
    if (from[in] > 0)
      earlier[in] =
          std::inner_product(errors.begin(), errors.end(), layer.weights[in].begin(), 0.0F);
  }
  return earlier;
}

// The error is taken as a share of what is at stake, so that large boards do not drown small ones.
float add_lesson(const Network& network, const Lesson& lesson, Network& slopes) {
  const auto& inputs = lesson.features.inputs;
  const auto& prizes = lesson.features.prizes;
  const auto hidden = forward(network.first, inputs, 0);
  const auto inner = forward(network.second, hidden, 0);
  const auto shares = forward(network.last, inner, -1e9F);
  const float stake = std::accumulate(prizes.begin(), prizes.end(), 2000.0F);
  const float error =
      (std::inner_product(shares.begin(), shares.end(), prizes.begin(), 0.0F) - lesson.target) /
      stake;

  Values<kOutputs> share_errors{};
  for (std::size_t out = 0; out < kOutputs; ++out)
    share_errors[out] = (error < 0 ? kOptimism : 1) * error * prizes[out] / stake;
  const auto inner_errors = backward(network.last, inner, share_errors);
  add_slopes(slopes.last, inner, share_errors);
  add_slopes(slopes.second, hidden, inner_errors);
  add_slopes(slopes.first, inputs, backward(network.second, hidden, inner_errors));
  return error * error;
}

}  // namespace

Learner::Learner() {
  Random random(1);
  randomise(network_.first, 2, random);
  randomise(network_.second, 2, random);
  randomise(network_.last, 0.05F, random);
  network_.last.biases[0] = 0.8F;
}

double Learner::learn(std::span<const Lesson> lessons, float rate) {
  constexpr float kMomentumKept = 0.9F;
  constexpr float kVarianceKept = 0.999F;
  Network slopes{};
  double loss = 0;
  for (const Lesson& lesson : lessons) loss += add_lesson(network_, lesson, slopes);

  const auto slope = std::bit_cast<Weights>(slopes);
  auto weights = std::bit_cast<Weights>(network_);
  rate *= std::min(static_cast<float>(++steps_) / 1000, 1.0F);  // until the variances have settled
  for (std::size_t at = 0; at < kWeights; ++at) {
    // The tiny terms keep an idle weight's figures from becoming slow, subnormal numbers.
    momentum_[at] = kMomentumKept * momentum_[at] + (1 - kMomentumKept) * slope[at] + 1e-20F;
    variance_[at] =
        kVarianceKept * variance_[at] + (1 - kVarianceKept) * slope[at] * slope[at] + 1e-16F;
    weights[at] -= rate * momentum_[at] / std::sqrt(variance_[at]);
  }
  network_ = std::bit_cast<Network>(weights);
  return loss / static_cast<double>(lessons.size());
}

}  // namespace gridmax::samegame
