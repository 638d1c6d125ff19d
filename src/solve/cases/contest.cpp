#include "solve/cases/contest.hpp"

#include <algorithm>
#include <map>

#include "base/formatted.hpp"
#include "base/settings.hpp"

namespace gridmax {
namespace cases {

Contest contest_of(const Puzzle& puzzle, const Settings& settings) {
  const Contest* contest = puzzle.contest();
  if (contest == nullptr) {
    throw NotAContest(worded({"{0} is not a contest problem, so it has no limits to judge by",
                              "{0} 퍼즐은 대회 문제가 아니어서 채점 기준이 없습니다"},
                             puzzle.about().name));
  }
  const SettingsReader refuses_unknown_settings(puzzle.about(), settings);
  return settings.empty() ? *contest : contest->variant(settings);
}

std::vector<Recipe> planned_recipes(const Contest& contest, std::uint64_t seed) {
  constexpr std::uint64_t kSeedsInAPlan = 1000;
  std::vector<Recipe> recipes;
  std::map<std::string_view, std::uint64_t> made;  // a pattern's seeds are consecutive
  for (const Batch& batch : contest.plan) {
    for (int count = 0; count < batch.count; ++count) {
      recipes.push_back({.pattern = std::string(batch.pattern),
                         .seed = seed * kSeedsInAPlan + made[batch.pattern]++,
                         .size = batch.size,
                         .settings = contest.settings});
    }
  }
  std::stable_sort(recipes.begin(), recipes.end(), [](const Recipe& one, const Recipe& other) {
    return std::pair(one.size->rows * one.size->cols, one.size->rows) <
           std::pair(other.size->rows * other.size->cols, other.size->rows);
  });
  return recipes;
}

std::vector<SampleSolution> with_wrong_twins(
    const SampleSolution& right, const std::vector<std::pair<std::string, Replacement>>& changes) {
  std::vector<SampleSolution> all{right};
  for (const auto& [name, change] : changes) {
    SampleSolution& twin = all.emplace_back(right);
    twin.name = formatted("wrong_answer/{}.cpp", name);
    twin.changes.push_back(change);
    twin.changes.push_back(
        {"// An ordinary", formatted("// Wrong on purpose: {}.\n// An ordinary", name)});
  }
  return all;
}

}  // namespace cases

Statement statement(const Puzzle& puzzle, const Settings& settings, Language language) {
  const SettingsReader refuses_unknown_settings(puzzle.about(), settings);
  if (settings.empty()) return puzzle.statement(language);
  return cases::contest_of(puzzle, settings).statement(language);
}

}  // namespace gridmax
