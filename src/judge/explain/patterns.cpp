#include "judge/explain/patterns.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <map>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

using Test = std::function<bool(const Trial*)>;

Trials those(Trials trials, const Test& test) {
  std::erase_if(trials, std::not_fn(test));
  return trials;
}

bool all(const Trials& trials, const Test& test) {
  return std::all_of(trials.begin(), trials.end(), test);
}

std::int64_t count(const Trials& trials) { return std::ssize(trials); }

struct Split {
  Split(const Trials& trials, Verdict verdict)
      : failures(those(trials, [&](const Trial* one) { return one->verdict == verdict; })),
        passes(those(trials, [](const Trial* one) { return one->verdict == Verdict::accepted; })) {}

  Trials failures;
  Trials passes;
};

std::optional<Score> right_number(const Trial* trial) { return lone_number(trial->on->answer); }

// Then the reference's answer may not be the only one.
bool is_by_checker(const Trial* trial) { return trial->mismatch && trial->mismatch->line == 0; }

std::optional<Fact> about_output(const Trials& failures) {
  const auto tokens = [](const Trial* trial) { return words(trial->outcome.output).size(); };
  if (all(failures, [&](const Trial* one) { return tokens(one) == 0; }))
    return Fact::prints_nothing;
  if (!all(failures, [](auto* one) { return right_number(one) && !is_by_checker(one); })) return {};
  if (all(failures, [&](const Trial* one) { return tokens(one) > 1; })) return Fact::several_words;
  if (all(failures, [](const Trial* one) {
        char* end = nullptr;
        const double value = std::strtod(one->outcome.output.c_str(), &end);
        return !one->answer && end != one->outcome.output.c_str() && words(end).empty() &&
               value == static_cast<double>(*right_number(one));
      })) {
    return Fact::not_plain_number;
  }
  if (all(failures, [](const Trial* one) { return !one->answer; })) return Fact::not_a_number;
  return std::nullopt;
}

void add_answers(const Split& runs, std::size_t independent_failures, Observations& facts) {
  if (const auto fact = about_output(runs.failures)) return facts.push_back({*fact});
  const bool several = independent_failures >= 3 && !is_by_checker(runs.failures.front());
  if (!several || !all(runs.failures, [](auto* one) { return one->answer && right_number(one); }))
    return;
  const Trial* first = runs.failures.front();
  const auto same_answer = [&](const Trial* one) { return one->answer == first->answer; };
  if (all(runs.failures, same_answer) && all(runs.passes, same_answer)) {
    return facts.push_back({Fact::constant_answer, {*first->answer}});
  }
  // A wild answer could overflow a difference of integers.
  const auto error = [](const Trial* one) {
    return static_cast<long double>(*one->answer) - static_cast<long double>(*right_number(one));
  };
  const bool is_low = error(first) < 0;
  if (!all(runs.failures, [&](const Trial* one) { return (error(one) < 0) == is_low; })) {
    facts.push_back({Fact::too_high_and_too_low});
  } else if (std::abs(error(first)) < 1e18 &&
             all(runs.failures, [&](const Trial* one) { return error(one) == error(first); })) {
    facts.push_back({is_low ? Fact::low_by_exactly : Fact::high_by_exactly,
                     {static_cast<std::int64_t>(std::abs(error(first)))}});
  } else {
    facts.push_back({is_low ? Fact::always_too_low : Fact::always_too_high});
  }
}

void add_crashes(const Trials& failures, Observations& facts) {
  const Outcome& first = failures.front()->outcome;
  const auto title = [](const Outcome& outcome) {
    const std::string& cause = outcome.crash.cause;
    return cause.empty() ? outcome.signal : cause.substr(0, cause.find(": "));
  };
  if (first.crash.line > 0 && all(failures, [&](const Trial* one) {
        return one->outcome.crash.line == first.crash.line;
      })) {
    facts.push_back({Fact::crash_line, {}, first.crash.line});
  }
  if (title(first).empty())
    return facts.push_back({Fact::exit_status, {std::int64_t{first.status}}});
  const bool is_always =
      all(failures, [&](auto* one) { return title(one->outcome) == title(first); });
  facts.push_back({is_always ? Fact::always_ends_with : Fact::sometimes_ends_with,
                   {title(first), kind_of(first.crash, first.signal)}});
}

std::int64_t measured(const Trial* trial, Measure measure) {
  const Board& board = *trial->on->board;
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
      [&](auto* one, auto* other) { return measured(one, measure) < measured(other, measure); });
  const std::int64_t least = measured(*low, measure);
  const std::int64_t most = measured(*high, measure);
  const Trials below =
      those(runs.passes, [&](auto* one) { return measured(one, measure) < least; });
  const Trials above = those(runs.passes, [&](auto* one) { return measured(one, measure) > most; });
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
    const auto holds = [&](auto* one) {
      return trait.holds(one->on->board->table, one->on->board->best);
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

Observations observe_mismatch(const Trial& failure) {
  if (!failure.mismatch || trimmed(failure.outcome.output).empty()) return {};
  const auto& [line, token, expected, actual] = *failure.mismatch;
  if (line == 0 && actual.empty()) return {};
  if (line == 0) return {{Fact::checker_says, {actual}}};
  if (words(failure.on->answer).size() <= 1 || expected == actual) return {};
  return {{actual.empty()     ? Fact::ends_too_soon
           : expected.empty() ? Fact::goes_on_too_long
                              : Fact::first_difference,
           {line, token, expected, actual}}};
}

Observations observe_growth(const Trial& failure, const Trials& trials) {
  const Trials own = those(trials, [](const Trial* one) { return !one->on->is_ours(); });
  const bool passes_own =
      all(own, [](const Trial* one) { return one->verdict == Verdict::accepted; });
  if (failure.on->maker != Maker::grower || !passes_own) return {};
  return {{Fact::fails_only_grown, {count(own)}}};
}

Observations observe(const Task& task, const Evidence& evidence) {
  const Split every(evidence.all, evidence.verdict);
  const Split independent(evidence.independent, evidence.verdict);
  if (every.failures.empty()) return {{Fact::unsteady}};
  Observations facts;
  if (evidence.verdict == Verdict::wrong_answer)
    add_answers(every, independent.failures.size(), facts);
  if (evidence.verdict == Verdict::runtime_error) add_crashes(every.failures, facts);
  if (const cases::Contest* contest = task.contest()) {
    add_thresholds(every, contest->limits, facts);
    if (contest->traits != nullptr) add_traits(independent, contest->traits(), facts);
  }
  if (facts.empty() || every.passes.empty()) {
    facts.push_back({Fact::share_passed, {count(every.passes), count(evidence.all)}});
  }
  return facts;
}

}  // namespace gridmax::judge
