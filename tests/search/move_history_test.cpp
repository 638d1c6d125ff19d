#include "solve/search/move_history.hpp"

#include "base/bytes.hpp"
#include "solve/search/beam.hpp"
#include "support/boards.hpp"

namespace gridmax::search {
namespace {

TEST(MoveHistory, DismissOnlyAMoveThatLatelyFellShort) {
  constexpr std::uint64_t kMove = 0x1234'0000'0000'0007;
  MoveHistory history;
  history.expect(10, -5, false);
  EXPECT_FALSE(history.dismisses(history.change_of(kMove)));
  history.note(kMove, -20);
  EXPECT_TRUE(history.dismisses(history.change_of(kMove)));
  EXPECT_FALSE(history.dismisses(history.change_of(kMove + (1ULL << 60))));
  EXPECT_EQ(history.take_dismissed(), 1);
  history.expect(10, -25, false);
  EXPECT_FALSE(history.dismisses(history.change_of(kMove)));
  history.expect(30, -5, false);
  EXPECT_FALSE(history.dismisses(history.change_of(kMove)));
}

TEST(MoveHistory, DismissAMoveThatARivalBeatsOnlyWhereAFamilyHasOnePlace) {
  MoveHistory history;
  history.expect(10, -5, false);
  EXPECT_FALSE(history.dismisses(1, 2));
  history.expect(10, -5, true);
  EXPECT_TRUE(history.dismisses(1, 2));
  EXPECT_FALSE(history.dismisses(2, 2));
  EXPECT_FALSE(history.dismisses(MoveHistory::kUnknown, 2));
}

// On each turn one of ten picks gains 1 and the others lose. A position is the picks so far.
class Toy final : public Model {
 public:
  static constexpr int kTurns = 15;

  Toy(bool likenesses_clash, int& rated) : likenesses_clash_(likenesses_clash), rated_(rated) {}

  std::vector<std::byte> start() override { return std::vector<std::byte>(sizeof(std::uint64_t)); }
  void list(const std::byte* position, std::vector<Child>& children) override {
    MoveHistory none;
    rate(position, none, children);
  }
  void rate(const std::byte* position, MoveHistory& history,
            std::vector<Child>& children) override {
    const auto picks = load_word<std::uint64_t>(position);
    for (int pick = 1; pick <= 10; ++pick) {
      const std::uint64_t likeness = scramble(likenesses_clash_ ? 1 : pick);
      if (history.dismisses(history.change_of(likeness))) continue;
      ++rated_;
      const std::uint64_t hash = scramble(picks << 4 | pick);
      const bool ends = picks >> 4 * (kTurns - 2) != 0;
      children.push_back({{1, pick}, 2 - pick * pick, ends, 0, hash, hash, likeness});
    }
  }
  void play(const std::byte* position, Cell pick, std::byte* next) override {
    store_word(next, load_word<std::uint64_t>(position) << 4 | pick.col);
  }
  Score ceiling(const std::byte* /*position*/) override { return kTurns; }

 private:
  bool likenesses_clash_;
  int& rated_;
};

// The beam's score, and the moves that it rated.
std::pair<Score, int> play_toy(bool uses_history, bool likenesses_clash) {
  int rated = 0;
  Budget budget({.threads = 1});
  Beam beam([&] { return std::make_unique<Toy>(likenesses_clash, rated); }, budget);
  const BeamResult result =
      beam.run({.width = [](std::size_t) { return 50; }, .uses_history = uses_history});
  return {result.best.value().score, rated};
}

TEST(MoveHistory, SpareABeamMostOfItsRating) {
  const auto [score, rated] = play_toy(true, false);
  EXPECT_EQ(score, Toy::kTurns);
  EXPECT_LT(rated, play_toy(false, false).second / 2);
}

TEST(MoveHistory, CannotEndABeamThoughAllAreWrong) {
  EXPECT_EQ(play_toy(true, true).first, Toy::kTurns);
}

}  // namespace
}  // namespace gridmax::search
