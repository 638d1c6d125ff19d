#include "solve/search/crowding.hpp"

#include <gtest/gtest.h>

namespace gridmax::search {
namespace {

TEST(Crowding, IsTheMeanOfHowOftenEachTraitHasDoubled) {
  using Traits = std::vector<std::uint64_t>;
  Crowding crowding;
  for (std::uint64_t own = 10; own < 18; ++own) crowding.count(Traits{1, own});
  EXPECT_FLOAT_EQ(crowding.of(Traits{1}), 3);
  EXPECT_FLOAT_EQ(crowding.of(Traits{1, 10}), 1.5);
  EXPECT_FLOAT_EQ(crowding.of(Traits{99}), 0);
  crowding.reset();
  EXPECT_FLOAT_EQ(crowding.of(Traits{1}), 0);
}

}  // namespace
}  // namespace gridmax::search
