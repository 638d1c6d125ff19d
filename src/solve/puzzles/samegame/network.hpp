#pragma once

#include <array>
#include <cstddef>

namespace gridmax::samegame {

/// The commonest colours are described one by one, in order of size.
inline constexpr std::size_t kSlots = 5;
inline constexpr std::size_t kInputs = 72;
inline constexpr std::size_t kHidden = 48;
inline constexpr std::size_t kInner = 16;
inline constexpr std::size_t kOutputs = 8;
inline constexpr std::size_t kBonusPrize = kSlots + 1;

/// A position as the network sees it. `prizes` are the sums at stake: each colour cleared in one
/// move, and the bonus. The network says what share of each will be won.
struct Features {
  std::array<float, kInputs> inputs{};
  std::array<float, kOutputs> prizes{};
  bool is_doomed = false;  ///< A colour has one cell left, so the board cannot be cleared.
};

template <std::size_t kFrom, std::size_t kTo>
struct Layer {
  std::array<std::array<float, kTo>, kFrom> weights;
  std::array<float, kTo> biases;
};

struct alignas(64) Network {
  Layer<kInputs, kHidden> first;
  Layer<kHidden, kInner> second;
  Layer<kInner, kOutputs> last;
};

inline constexpr std::size_t kWeights = sizeof(Network) / sizeof(float);

/// The network that bench/fit_samegame fitted on generated boards, made bolder for a wide beam.
const Network& fitted_network();

}  // namespace gridmax::samegame
