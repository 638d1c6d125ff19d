#include "self_play.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "solve/puzzles/samegame/model.hpp"

namespace gridmax::samegame {
namespace {

using search::Child;

// How far a position's value comes from what followed it, rather than from the network's guess.
constexpr float kHindsight = 0.4F;

struct Turn {
  Features features;
  std::vector<Child> children;  // the one that was played is first
};

float rank_of(const Child& child) { return static_cast<float>(child.gain) + child.promise; }

void put_best_first(std::vector<Child>& children) {
  const auto is_lower = [](const Child& one, const Child& other) {
    return rank_of(one) < rank_of(other);
  };
  std::iter_swap(children.begin(), std::max_element(children.begin(), children.end(), is_lower));
}

// Most boards are of the usual kind. The rest keep the network sound on others.
Game training_game(Random& random) {
  if (!random.one_in(4)) return random_game(random, 15, 15, 5);
  const int most = random.one_in(12) ? kMaxSide : 16;
  const int rows = random.between(4, most);
  const int cols = random.between(4, most);
  return random_game(random, rows, cols, random.between(2, random.one_in(3) ? kMaxColours : 6));
}

// Greedy play seldom clears the board, but a beam turns a near miss into a success. So each cell
// that is left takes only a share of the bonus.
int near_miss_bonus(Model& model, const std::vector<std::byte>& position, Cell pick) {
  constexpr double kShareKept = 0.9;
  std::vector<std::byte> end = position;
  model.play(position.data(), pick, end.data());
  int cells = 0;
  for (const std::byte bits : end) cells += std::popcount(std::to_integer<unsigned>(bits));
  return cells == 0 ? 0 : static_cast<int>(kClearBonus * std::pow(kShareKept, cells));
}

std::vector<Turn> play_greedily(Model& model) {
  std::vector<Turn> turns;
  search::MoveHistory none;
  for (std::vector<std::byte> position = model.start();;) {
    Turn& turn = turns.emplace_back(Turn{model.features(position.data()), {}});
    model.rate(position.data(), none, turn.children);
    for (Child& child : turn.children) {
      if (child.ends_game) child.gain += near_miss_bonus(model, position, child.pick);
    }
    put_best_first(turn.children);
    if (turn.children.front().ends_game) return turns;
    model.play(std::vector(position).data(), turn.children.front().pick, position.data());
  }
}

}  // namespace

Game random_game(Random& random, int rows, int cols, int colours) {
  Board board(rows, cols);
  for (Colour& colour : board.values()) colour = random.between(1, colours);
  return Game(board);
}

void add_lessons(const Network& network, Random& random, std::vector<Lesson>& lessons) {
  const Game game = training_game(random);
  if (game.over()) return;
  std::vector<Turn> turns = play_greedily(*make_model(game, Simd::avx512, network));
  float value = 0;
  for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
    Child& played = turn->children.front();
    played.promise += kHindsight * (value - played.promise);
    put_best_first(turn->children);
    value = rank_of(turn->children.front());
    lessons.push_back({turn->features, value});
  }
}

}  // namespace gridmax::samegame
