#pragma once

#include "judge/input/sizes.hpp"
#include "judge/problem/tool.hpp"

// A generator knows the rules that gridmax cannot learn, but keeps to small sizes. To stretch it is
// to pin the random numbers that are sizes as high as the validator lets them be.
namespace gridmax::judge {

inline constexpr std::size_t kMostStretched = 4;

/// The generator, with a way to pin its random numbers. Nothing unless they are testlib's.
std::optional<Tool> stretchable(Source generator);

/// Inputs that the validator accepts, each from a seed of its own. A count of tests stays as it was
/// drawn, since a validator often leaves it all but unbounded.
std::vector<std::string> stretched_inputs(Executor& executor, const Tool& stretchable,
                                          const format::Validator& objects, format::Tests tests,
                                          std::uint64_t first_seed);

}  // namespace gridmax::judge
