// Predicate switching (Zhang, Gupta and Gupta, 2006): one test of a failing run is forced the other
// way, just once. If that puts every failure right at one test alone, they go astray there.
#include <set>

#include "base/select.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/trace/coverage.hpp"

namespace gridmax::judge {
namespace {

// Small ones, but not only the steps of one shrinking, which are all alike.
std::vector<SharedCase> failures_to_force(const Evidence& evidence) {
  constexpr std::size_t kMostBytes = 300;
  constexpr std::size_t kMostFailures = 5;
  Trials all = evidence.all_trials();
  add_distinct(all, evidence.so_far.near_failures);
  all = those(all, [&](const Trial& one) {
    return one.verdict == Verdict::wrong_answer && one.on->input.size() <= kMostBytes &&
           one.on->effort <= 4;
  });
  std::sort(all.begin(), all.end(), [](const Trial& one, const Trial& other) {
    return std::pair(one.on->input.size(), std::string_view(one.on->input)) <
           std::pair(other.on->input.size(), std::string_view(other.on->input));
  });
  const std::size_t smaller = std::min(all.size(), 3 * kMostFailures);
  std::vector<SharedCase> chosen;
  for (std::size_t at = 0; at < std::min(smaller, kMostFailures); ++at)
    chosen.push_back(all[at * smaller / std::min(smaller, kMostFailures)].on);
  return chosen;
}

// The probes of the tests that mend it. Nothing if the run has too many tests to try them all.
std::optional<std::set<int>> deciding_tests(const Runner& runner, const Coverage& coverage,
                                            const SharedCase& on) {
  constexpr int kMostTests = 360;
  std::set<int> probes;
  int slow = 0;
  for (int first = 1, count = 40; first <= kMostTests && slow < 10; first += count, count = 160) {
    runner.progress(activity::kStudying);
    const std::vector<Coverage::Covered> runs = coverage.run_forced(on, first, count);
    for (const auto& [ending, output, hits, forced] : runs) {
      if (ending == Reply::Ending::over_budget) ++slow;
      if (ending != Reply::Ending::finished) continue;
      if (forced == kNoProbe) return probes;
      if (!probes.contains(forced) && runner.accepts(*on, output)) probes.insert(forced);
    }
  }
  return std::nullopt;
}

}  // namespace

Explanation forced_branches(const Evidence& evidence) {
  constexpr std::int64_t kLeastFailures = 3;
  const Runner& runner = evidence.runner;
  if (!evidence.has_nothing_to_blame()) return {};
  const std::vector<SharedCase> failures = failures_to_force(evidence);
  if (std::ssize(failures) < kLeastFailures) return {};
  const Coverage coverage(runner, evidence.instrumented(false));
  std::vector<int> deciding;  // of every failure so far
  std::int64_t tried = 0;
  for (const SharedCase& on : failures) {
    const auto probes = deciding_tests(runner, coverage, on);
    if (!probes) break;
    if (++tried == 1) deciding.assign(probes->begin(), probes->end());
    std::erase_if(deciding, [&](int probe) { return !probes->contains(probe); });
    if (!any(deciding, [&](int probe) { return coverage.probes()[probe].is_involved; })) return {};
  }
  if (tried < kLeastFailures || deciding.size() != 1) return {};
  return {.suspects = {{Fact::forced_here, {tried}, coverage.probes()[deciding.front()].line}}};
}

}  // namespace gridmax::judge
