#include "judge/explain/split.hpp"
#include "judge/puzzle/explainers.hpp"
#include "judge/puzzle/puzzle_task.hpp"

namespace gridmax::judge {
namespace {

std::int64_t measured(const Trial& trial, Measure measure) {
  const Board& board = board_of(*trial.on);
  const auto values = board.table.values();
  if (measure == Measure::largest_value) return *std::max_element(values.begin(), values.end());
  if (measure == Measure::cells) return std::ssize(values);
  return measure == Measure::columns ? board.size.cols : board.size.rows;
}

// Speaks of a measure of the board if a line can be drawn between the failures and some passes.
void add_threshold(const Split& runs, Measure measure, Observations& facts) {
  constexpr std::size_t kLeastPasses = 20;
  const auto [low, high] = std::minmax_element(
      runs.failures.begin(), runs.failures.end(),
      [&](auto& one, auto& other) { return measured(one, measure) < measured(other, measure); });
  const std::int64_t least = measured(*low, measure);
  const std::int64_t most = measured(*high, measure);
  const Trials below =
      those(runs.passes, [&](auto& one) { return measured(one, measure) < least; });
  const Trials above = those(runs.passes, [&](auto& one) { return measured(one, measure) > most; });
  const auto is_most = [&](const Trials& some) {
    return some.size() >= kLeastPasses && 4 * some.size() >= 3 * runs.passes.size();
  };
  if (is_most(below)) {
    facts.push_back({Fact::fails_only_above, {measure, least, count(below)}});
  } else if (is_most(above)) {
    facts.push_back({least < most ? Fact::fails_only_below : Fact::fails_only_at,
                     {measure, most, count(above)}});
  }
}

void add_thresholds(const Split& runs, const cases::Limits& limits, Observations& facts) {
  const std::size_t before = facts.size();
  add_threshold(runs, limits.square ? Measure::side : Measure::rows, facts);
  if (!limits.square) add_threshold(runs, Measure::columns, facts);
  if (facts.size() > before + 1) {  // both sides count, so it is their product
    facts.resize(before);
    add_threshold(runs, Measure::cells, facts);
  }
  if (limits.letters.empty() && facts.size() == before) {
    add_threshold(runs, Measure::largest_value, facts);
  }
}

// The ways to choose `some` of `all`.
double choices(std::int64_t all, std::int64_t some) {
  double ways = 1;
  for (std::int64_t taken = 1; taken <= some; ++taken) {
    ways *= static_cast<double>(all - some + taken) / static_cast<double>(taken);
  }
  return ways;
}

// Complex boards fail more often whatever the fault, and have more traits. So it is not enough that
// every failure has a trait: most boards that have it must fail, too.
void add_traits(const Split& runs, const std::vector<cases::Trait>& traits, Observations& facts) {
  constexpr double kMostChance = 0.002;  // low, since dozens of traits are tried
  constexpr std::size_t kMostTraits = 2;
  const std::int64_t failures = count(runs.failures);
  const std::int64_t passes = count(runs.passes);
  std::multimap<double, Observation> of_all;  // by the chance that blind draws do as well
  std::multimap<double, Observation> of_some;
  for (const cases::Trait& trait : traits) {
    const auto holds = [&](auto& one) {
      return trait.holds(board_of(*one.on).table, board_of(*one.on).best);
    };
    const std::int64_t failed = count(those(runs.failures, holds));
    const std::int64_t passed = count(those(runs.passes, holds));
    const std::int64_t others = failures + passes - failed - passed;
    const double chance = choices(failed + passed, failed) * choices(others, failures - failed) /
                          choices(failures + passes, failures);
    if (!(chance <= kMostChance) || failed * passes <= passed * failures) continue;
    if (failed == failures && failed >= passed) {
      of_all.insert({chance, {Fact::trait_of_all, {trait.text, failures, passed, passes}}});
    } else if (failed >= 9 * passed && 4 * (failures - failed) < others) {
      of_some.insert({chance,
                      {Fact::trait_of_some,
                       {trait.text, failed, failed + passed, failures - failed, others}}});
    }
  }
  for (std::size_t told = 0; const auto& [chance, fact] : of_all.empty() ? of_some : of_all) {
    if (told++ < kMostTraits) facts.push_back(fact);
  }
}

}  // namespace

Explanation board_patterns(const Evidence& evidence) {
  const PuzzleTask* task = PuzzleTask::of(evidence.runner.task);
  const Trial& failure = evidence.failure.trial;
  if (task == nullptr || failure.passes() || has(evidence.so_far.findings, Fact::counts_tests))
    return {};
  const cases::Contest& contest = task->contest();
  Observations facts;
  if (failure.is_faulty()) {
    add_thresholds(Split(evidence.all_trials(), failure.verdict), contest.limits, facts);
    if (contest.traits != nullptr)
      add_traits(Split(evidence.independent_trials(), failure.verdict), contest.traits(), facts);
  }
  if (const auto flaw = cases::first_flaw(failure.on->input, contest.limits))
    facts.push_back({Fact::outside_the_limits, {Text{flaw->cause, flaw->korean_cause}}});
  return {facts};
}

}  // namespace gridmax::judge
