#include "solve/puzzles/samegame/network.hpp"

#include "base/bytes.hpp"

namespace gridmax::samegame {
namespace {

// The network has learned what greedy play wins, and a wide beam wins more. So each share is moved
// part of the way to what such a beam hopes for. The figures were chosen on generated boards.
Network emboldened(Network network) {
  constexpr float kBoldness = 0.3F;
  std::array<float, kOutputs> hopes{};
  hopes[0] = 1;
  hopes[1] = 0.35F;
  hopes[kBonusPrize] = 1;
  for (std::size_t out = 0; out < kOutputs; ++out) {
    for (auto& weights : network.last.weights) weights[out] *= 1 - kBoldness;
    network.last.biases[out] += kBoldness * (hopes[out] - network.last.biases[out]);
  }
  return network;
}

}  // namespace

const Network& fitted_network() {
  static constexpr std::array<float, kWeights> kFitted{
#include "solve/puzzles/samegame/weights.inc"
  };
  static const auto network = emboldened(load_word<Network>(kFitted.data()));
  return network;
}

}  // namespace gridmax::samegame
