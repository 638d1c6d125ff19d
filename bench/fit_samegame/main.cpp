// Fits SameGame's network by playing generated boards, and prints it for
// src/solve/puzzles/samegame/weights.inc. See docs/solvers.md.

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstdlib>

#include "self_play.hpp"
#include "solve/puzzles/samegame/model.hpp"
#include "solve/search/anytime.hpp"

namespace gridmax::samegame {
namespace {

constexpr std::size_t kLessonsInARound = 50'000;
constexpr std::size_t kLessonsInAStep = 128;
constexpr float kLearningRate = 0.003F;

// The mean score of a narrow beam, on generated boards that are never learned from.
double strength(const Network& network) {
  constexpr int kBoards = 50;
  Random random(~0ULL);
  Score total = 0;
  for (int board = 0; board < kBoards; ++board) {
    const Game game = random_game(random, 15, 15, 5);
    Budget budget({.threads = 1});
    const auto make = [&] { return make_model(game, Simd::avx512, network); };
    total += search::search_narrowly(make, 200, budget).score;
  }
  return static_cast<double>(total) / kBoards;
}

void print(const Network& network) {
  std::puts("// Written by bench/fit_samegame.");
  for (std::size_t at = 0;
       const float weight : std::bit_cast<std::array<float, kWeights>>(network)) {
    std::printf("%.4fF,%c", weight, ++at % 8 == 0 ? '\n' : ' ');
  }
}

void fit(int rounds) {
  Learner learner;
  Random random(rounds);
  for (int round = 1; round <= rounds; ++round) {
    std::vector<Lesson> lessons;
    while (lessons.size() < kLessonsInARound) add_lessons(learner.network(), random, lessons);
    random.shuffle(lessons);
    const float slowing = 1.02F - static_cast<float>(round) / static_cast<float>(rounds);
    double loss = 0;
    for (std::size_t at = 0; at + kLessonsInAStep <= lessons.size(); at += kLessonsInAStep) {
      loss +=
          learner.learn(std::span(lessons).subspan(at, kLessonsInAStep), kLearningRate * slowing);
    }
    if (round % std::max(rounds / 5, 1) != 0) continue;
    std::fprintf(stderr, "round %d: loss %.4f, strength %.0f\n", round, loss,
                 strength(learner.network()));
  }
  print(learner.network());
}

}  // namespace
}  // namespace gridmax::samegame

int main(int argc, char** argv) {
  const int rounds = argc == 2 ? std::atoi(argv[1]) : 0;
  if (rounds < 1) {
    std::fputs("usage: fit_samegame ROUNDS > weights.inc\n", stderr);
    return 2;
  }
  gridmax::samegame::fit(rounds);
}
