#include "base/key_set.hpp"
#include "base/leaderboard.hpp"
#include "base/text.hpp"
#include "support/boards.hpp"

namespace gridmax {
namespace {

TEST(MoveText, IsCellsJoinedByDashes) {
  EXPECT_EQ(parse_moves(" 2,1\t3,2-3,3\r\n"), (Play{{{2, 1}}, {{3, 2}, {3, 3}}}));
  EXPECT_EQ(parse_moves(""), Play{});
  for (const char* text : {"2", "2,", "2,1-", "2,1,3", "a,b", "2.0,1", "2,1;3,1"}) {
    EXPECT_EQ(refusal([&] { parse_moves(text); }), ErrorCode::bad_move_text) << text;
  }
}

TEST(Text, PrintableCannotSteerATerminal) {
  EXPECT_EQ(printable("판 \x1B[2J\xFF\n"), "판 \\x1B[2J\\xFF\\x0A");
}

TEST(Leaderboard, KeepsEachKeysBestAndBreaksTiesByKey) {
  Leaderboard<char> leaders(2);
  for (const auto& [score, key] : {std::pair{1, 'c'}, {5, 'd'}, {5, 'b'}, {2, 'b'}, {5, 'c'}}) {
    leaders.offer(score, key);
  }
  std::string keys;
  for (const auto& entry : leaders.ranked()) keys += entry.key + std::to_string(entry.score);
  EXPECT_EQ(keys, "b5c5");
}

TEST(KeySet, KnowsEachKeyAfterItHasGrown) {
  KeySet keys;
  for (const bool is_new : {true, false}) {
    for (std::uint64_t key = 0; key < 1000; ++key) ASSERT_EQ(keys.insert(key << 20), is_new) << key;
  }
}

TEST(Random, FollowsSplitMix64) {
  EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAF);  // its published first output for state 0
}

}  // namespace
}  // namespace gridmax
