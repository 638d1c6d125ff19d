// The problem with another number of turns, as an exam would set it.

#include <algorithm>
#include <array>

#include "base/refuse.hpp"
#include "base/settings.hpp"
#include "gridmax/garage.hpp"
#include "solve/puzzles/garage/about.hpp"
#include "solve/puzzles/garage/contest.hpp"

namespace gridmax::garage {
namespace {

// By the number of turns. Beyond three, no board has more than 400,000 plays: N^(2T).
constexpr std::array kLargestSide{0, 15, 15, 15, 5, 3, 2, 2, 2, 2};
constexpr Allowance kLongerGames{Seconds(2), Seconds(10), 256};

std::vector<cases::Batch> plan_up_to(int side) {
  std::vector<cases::Batch> batches = contest().plan;
  if (side == contest().limits.max_side) return batches;
  std::erase_if(batches, [&](const cases::Batch& batch) { return batch.size.rows > side; });
  for (cases::Batch& batch : batches) {
    if (batch.size.rows == side && side > 2) batch.count = (batch.count + 2) / 3;  // the slow ones
  }
  batches.push_back({"all-different", {side, side}});
  return batches;
}

}  // namespace

cases::Contest variant(const Settings& settings) {
  const SettingsReader reader(about(), settings);
  if (reader.has("any-reserve")) {
    throw error({"--any-reserve is for solving only: a problem's cases have T x N rows",
                 "--any-reserve 옵션은 풀 때만 씁니다. 문제의 입력은 T x N개의 행입니다"});
  }
  const int turns = reader.integer("turns", 1, kLargestSide.size() - 1).value_or(kContestTurns);
  if (turns == kContestTurns) return contest();

  cases::Limits limits = contest().limits;
  limits.layers = turns;
  limits.max_side = kLargestSide.at(turns);
  const Allowance allowance = turns > kContestTurns ? kLongerGames : contest().allowance;
  const Settings own{{"turns", std::to_string(turns)}};
  const auto variant_statement = [=](Language language) {
    std::vector<Sample> samples;
    for (const int side : {2, std::min(3, limits.max_side)}) {
      const std::string input =
          generate(puzzle(), {"random", samples.size() + 1, Size{side, side}, 3, own});
      samples.push_back({input, solve(Game(read(input, {turns}))).score});
    }
    return statement(language, {turns, limits.max_side, allowance, std::move(samples)});
  };
  const cases::SampleSolution right{
      "accepted/garage.cpp",
      "solve/puzzles/garage/embedded/garage.cpp",
      {{"kTurns = 3", formatted("kTurns = {}", turns)},
       {"kLargest = 15", formatted("kLargest = {}", limits.max_side)}}};
  return {
      .settings = own,
      .limits = limits,
      .allowance = allowance,
      .statement = variant_statement,
      .read = [=](const Input& input) { return read_table(input, turns); },
      .plan = plan_up_to(limits.max_side),
      .solutions = cases::with_wrong_twins(
          right, {{"one_turn_more", {"best_total(cars, kTurns)", "best_total(cars, kTurns + 1)"}},
                  {"no_cars", {"static_cast<int>(group.size()) + area", "area"}}})};
}

}  // namespace gridmax::garage
