#include <algorithm>
#include <cmath>

#include "judge/explain/explainers.hpp"
#include "judge/input/reduce.hpp"
#include "judge/run/timed_executor.hpp"

namespace gridmax::judge {
namespace {

// By a grid's side, the length of long words, or else the count of tokens.
double times_as_long(const Case& large, const Case& small) {
  const auto length = [&](const Case& on) -> double {
    if (on.size.rows > 0) return std::max(on.size.rows, on.size.cols);
    return static_cast<double>(large.size.characters > 0 ? std::ssize(on.input) : on.size.tokens);
  };
  return length(large) / length(small);
}

// Ever larger parts of the case, up to the first that the solution does not finish.
Trials runs_on_parts(const Runner& runner, const Case& whole) {
  const auto format =
      whole.validated ? runner.task.format_of(runner.executor, whole) : std::nullopt;
  const auto document = format ? format->read(whole.input) : std::nullopt;
  const auto part = [&](double share) -> SharedCase {
    for (const format::Reindexing reindexing : format::kReindexings) {
      auto input = format::scaled(*format, *document, share, reindexing);
      if (!input || input->size() >= whole.input.size()) continue;
      if (auto made = runner.task.make_case(runner.executor, std::move(*input), whole)) return made;
    }
    return nullptr;
  };
  const double step = whole.size.rows > 0 ? 1.25 : 2;
  Trials runs;
  try {
    for (double share = std::pow(step, -10); share < 0.99 && document; share *= step) {
      runner.progress(activity::kTiming);
      const SharedCase on = part(share);
      if (!on || (!runs.empty() && on->input.size() <= runs.back().on->input.size())) continue;
      if (!runs.emplace_back(runner.run(on, runner.limits.time)).finished()) break;
    }
  } catch (const OutOfTime&) {  // the smaller parts still show the trend
  }
  return runs;
}

}  // namespace

Explanation growth(const Evidence& evidence) {
  constexpr Seconds kLeastToMeasure{0.03};
  constexpr double kLeeway = 0.4;
  const Trial& slow = evidence.failure.trial;
  const Explanation& known = evidence.so_far;
  if (!is_merely_slow(slow) || known.has_trap() || known.has_stuck_loop()) return {};
  Trials runs = runs_on_parts(evidence.runner, *slow.on);
  const Trial next = runs.empty() || runs.back().finished() ? slow : runs.back();
  std::erase_if(runs, std::not_fn(&Trial::finished));
  if (runs.empty()) return {};
  Observations facts;
  // The last may have finished just past the limit.
  const Trials in_time = those(
      runs, [&](const Trial& run) { return run.outcome.cpu_time <= evidence.runner.limits.time; });
  if (!in_time.empty())
    facts.push_back(
        {Fact::largest_in_time, {in_time.back().on->size, in_time.back().outcome.cpu_time}});

  Seconds start = runs.front().outcome.cpu_time;  // what it takes to do nothing
  for (const Trial& trial : evidence.judgement.trials)
    start = std::min(start, trial.outcome.cpu_time);
  if (slow.finished()) runs.push_back(slow);
  std::erase_if(
      runs, [&](const Trial& run) { return run.outcome.cpu_time < 2 * start + kLeastToMeasure; });
  if (runs.size() < 2) return {facts};
  const Trial& small = runs[runs.size() - std::min<std::size_t>(runs.size(), 4)];
  const Trial& large = runs.back();
  const auto power_between = [&](const Trial& one, const Trial& other) {
    return std::log((other.outcome.cpu_time - start) / (one.outcome.cpu_time - start)) /
           std::log(times_as_long(*other.on, *one.on));
  };
  const double power = power_between(small, large);
  // A run that was cut off shows the least that the power is. Warming up can hide that in small
  // runs.
  const bool is_belied =
      next.on != large.on && power_between(large, next) > std::round(power) + kLeeway;
  if (power >= 0.5 && power < 100 && !is_belied) {
    facts.insert(facts.begin(),
                 {large.on->size.rows > 0 ? Fact::grows_with_side : Fact::grows_with_length,
                  {std::int64_t{std::lround(power)}, small.on->size, small.outcome.cpu_time,
                   large.on->size, large.outcome.cpu_time}});
  }
  return {facts};
}

}  // namespace gridmax::judge
