#include <gmock/gmock.h>

#include "base/formatted.hpp"

namespace gridmax {
namespace {

TEST(Say, ChoosesAParticleByHowTheValueIsReadAloud) {
  const auto with = [](const char* value) {
    return say(Language::korean, {"", "{0}<이/가> {0}<을/를> {0}<으로/로>"}, value);
  };
  EXPECT_EQ(with("행"), "행이 행을 행으로");
  EXPECT_EQ(with("열"), "열이 열을 열로");
  EXPECT_EQ(with("수"), "수가 수를 수로");
  EXPECT_EQ(with("10"), "10이 10을 10으로");
  EXPECT_EQ(with("27"), "27이 27을 27로");
  EXPECT_EQ(with("'4'"), "'4'가 '4'를 '4'로");
  EXPECT_EQ(with("N"), "N이 N을 N으로");
}

TEST(Say, CountsInEnglishAndLeavesOtherBracketsAlone) {
  const auto with = [](const char* value) {
    return say(Language::english, {"<a> {0} case<s>", ""}, value);
  };
  EXPECT_EQ(with("1"), "<a> 1 case");
  EXPECT_EQ(with("21"), "<a> 21 cases");
  EXPECT_EQ(with("<s> 0"), "<a> <s> 0 cases");
}

TEST(Say, TakesValuesInItsOwnLanguage) {
  EXPECT_EQ(worded({"a {0}", "{0} 하나"}, Phrase{"row", "행"}), (Text{"a row", "행 하나"}));
}

}  // namespace
}  // namespace gridmax
