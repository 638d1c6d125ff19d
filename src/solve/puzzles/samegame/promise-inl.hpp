// Compiled once for each instruction set: see core/dispatch.hpp.
#if defined(GRIDMAX_SAMEGAME_PROMISE) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDMAX_SAMEGAME_PROMISE
#undef GRIDMAX_SAMEGAME_PROMISE
#else
#define GRIDMAX_SAMEGAME_PROMISE
#endif

#include <hwy/highway.h>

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
  const hn::CappedTag < float, kTo<16 ? 8 : 16> tag;
  for (std::size_t out = 0; out < kTo; out += hn::Lanes(tag)) {
    // Two sums for each position, since one would wait on itself.
    const auto bias = hn::LoadU(tag, &layer.biases[out]);
    const auto zero = hn::Zero(tag);
    std::array even{bias, bias, bias, bias};
    std::array odd{zero, zero, zero, zero};
    for (std::size_t in = 0; in < kFrom; in += 2) {
      const auto first = hn::LoadU(tag, &layer.weights[in][out]);
      const auto second = hn::LoadU(tag, &layer.weights[in + 1][out]);
      for (std::size_t one = 0; one < kBatch; ++one) {
        even[one] = hn::MulAdd(hn::Set(tag, from[one][in]), first, even[one]);
        odd[one] = hn::MulAdd(hn::Set(tag, from[one][in + 1]), second, odd[one]);
      }
    }
    for (std::size_t one = 0; one < kBatch; ++one) {
      hn::StoreU(hn::Max(hn::Add(even[one], odd[one]), hn::Set(tag, least)), tag, &to[one][out]);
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
