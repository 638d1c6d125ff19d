// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_SAMEGAME_PROMISE) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_SAMEGAME_PROMISE
#undef GRIDMAX_SAMEGAME_PROMISE
#else
#define GRIDMAX_SAMEGAME_PROMISE
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "solve/puzzles/samegame/network.hpp"

// Runs the network, which guesses what a position will still earn.
HWY_BEFORE_NAMESPACE();
namespace gridmax::samegame::HWY_NAMESPACE {

template <std::size_t kCount>
using Values = std::array<float, kCount>;
inline constexpr std::size_t kBatch = 4;  // positions at once, so that each weight is loaded once

template <std::size_t kFrom, std::size_t kTo>
HWY_INLINE void apply(const Layer<kFrom, kTo>& layer, const std::array<const float*, kBatch>& from,
                      std::array<Values<kTo>, kBatch>& to, float least) {
  namespace hn = hwy::HWY_NAMESPACE;
  constexpr std::size_t kMostLanes = std::min<std::size_t>(kTo, 16);
  const hn::CappedTag<float, kMostLanes> tag;
  constexpr std::size_t kLanes = hn::MaxLanes(decltype(tag)());
  // Each input that is loaded serves several vectors of outputs, and their sums fill the registers.
  constexpr std::size_t kVectors =
      kTo / kLanes % 3 == 0 ? 3 : std::min<std::size_t>(kTo / kLanes, 2);
  for (std::size_t out = 0; out < kTo; out += kVectors * kLanes) {
    std::array<std::array<hn::Vec<decltype(tag)>, kBatch>, kVectors> sums;
    for (std::size_t part = 0; part < kVectors; ++part)
      sums[part].fill(hn::LoadU(tag, &layer.biases[out + part * kLanes]));
    for (std::size_t in = 0; in < kFrom; ++in) {
      for (std::size_t one = 0; one < kBatch; ++one) {
        const auto value = hn::Set(tag, from[one][in]);
        for (std::size_t part = 0; part < kVectors; ++part) {
          const auto weights = hn::LoadU(tag, &layer.weights[in][out + part * kLanes]);
          sums[part][one] = hn::MulAdd(value, weights, sums[part][one]);
        }
      }
    }
    for (std::size_t part = 0; part < kVectors; ++part) {
      for (std::size_t one = 0; one < kBatch; ++one)
        hn::StoreU(hn::Max(sums[part][one], hn::Set(tag, least)), tag,
                   &to[one][out + part * kLanes]);
    }
  }
}

/// What each of kBatch positions promises.
HWY_INLINE Values<kBatch> promises(const Network& network, const Features* features) {
  std::array<Values<kHidden>, kBatch> hidden;
  std::array<Values<kInner>, kBatch> inner;
  std::array<Values<kOutputs>, kBatch> shares;
  apply(network.first,
        {features[0].inputs.data(), features[1].inputs.data(), features[2].inputs.data(),
         features[3].inputs.data()},
        hidden, 0);
  apply(network.second, {hidden[0].data(), hidden[1].data(), hidden[2].data(), hidden[3].data()},
        inner, 0);
  apply(network.last, {inner[0].data(), inner[1].data(), inner[2].data(), inner[3].data()}, shares,
        -1e9F);
  Values<kBatch> sums{};
  for (std::size_t out = 0; out < kOutputs; ++out) {
    for (std::size_t one = 0; one < kBatch; ++one)
      sums[one] += shares[one][out] * features[one].prizes[out];
  }
  return sums;
}

}  // namespace gridmax::samegame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
