#include "solve/puzzles/garage/stacks.hpp"

#include <algorithm>
#include <limits>

#include "base/random.hpp"

namespace gridmax::garage {
namespace {

// Numbers colours as they come. std::unordered_map would allocate for each, and on a contest
// board that takes longer than the search.
class ColourNumbers {
 public:
  std::uint32_t number(Colour colour) {
    std::uint32_t& found = slot(colour);
    if (found != 0) return found;
    colours_.push_back(colour);
    const auto count = static_cast<std::uint32_t>(colours_.size());
    found = count;
    if (2 * colours_.size() > slots_.size()) grow();
    return count;
  }

 private:
  std::uint32_t& slot(Colour colour) {
    for (std::size_t at = scramble(colour);; ++at) {
      std::uint32_t& number = slots_[at & (slots_.size() - 1)];
      if (number == 0 || colours_[number - 1] == colour) return number;
    }
  }

  void grow() {
    slots_.assign(4 * slots_.size(), 0);
    for (std::uint32_t number = 0; const Colour colour : colours_) slot(colour) = ++number;
  }

  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(2048);
  std::vector<Colour> colours_;
};

// A group whose rectangle is w x h has at least w + h - 1 cars.
int largest_gain(int cars, int height, int width) {
  int area = 0;
  for (int rows = 1; rows <= std::min(height, cars); ++rows) {
    area = std::max(area, rows * std::min(width, cars + 1 - rows));
  }
  return std::min(cars, height * width) + area;
}

// A turn takes at most a garage's height from a column, so deeper cars never come into play.
int depth_in_play(const Game& game) {
  int depth = game.rows();
  for (int col = 1; col <= game.cols(); ++col) {
    while (depth < game.rows() * game.turns_left() && game.at({game.rows() - depth, col})) ++depth;
  }
  return depth;
}

}  // namespace

Stacks::Stacks(const Game& game, Budget* budget)
    : height(game.rows()),
      width(game.cols()),
      turns(game.turns_left()),
      depth(depth_in_play(game)),
      cars(static_cast<std::size_t>(width) * static_cast<std::size_t>(depth)) {
  constexpr int kLevelsBetweenLooks = 1024;
  ColourNumbers numbers;
  std::vector<int> counts;
  int most = 0;
  int total = 0;
  // Row by row, as the game keeps them, since a long reserve does not fit the cache.
  for (int level = 0; level < depth; ++level) {
    for (int index = 0; index < width; ++index) {
      const std::optional<Colour> car = game.at({height - level, index + 1});
      if (!car) continue;
      const std::uint32_t number = numbers.number(*car);
      cars[static_cast<std::size_t>(index) * depth + level] = number;
      if (number > counts.size()) counts.push_back(0);
      most = std::max(most, ++counts[number - 1]);
      ++total;
    }
    if (level < height) commonest = most;
    if (budget != nullptr && (level + 1) % kLevelsBetweenLooks == 0 && !budget->spend(0)) return;
  }
  turns = std::min(turns, total);
  colours = static_cast<std::uint32_t>(counts.size());
  max_gain = largest_gain(most, height, width);
}

int Stacks::board_side() const {
  const int side = std::max(height, width);
  if (side <= 16 && colours <= std::numeric_limits<std::uint16_t>::max()) return 16;
  return side <= 32 ? 32 : 64;
}

}  // namespace gridmax::garage
