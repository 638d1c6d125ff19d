#include "judge/explain/trace/cycle.hpp"

#include <set>

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::judge {
namespace {

using Moments = std::span<const Moment>;

constexpr std::size_t kLeastStepsCompared = 3000;
constexpr std::size_t kLeastTurns = 5;

// A loop may honestly take a turn for each byte of its input, and find them all alike. With turns
// no longer than this, such a loop would soon be over.
std::size_t longest_turn(std::size_t input_bytes) {
  constexpr std::size_t kQuickSteps = 2'400'000;
  return std::clamp<std::size_t>(kQuickSteps / (input_bytes + 1), kLeastStepsCompared / kLeastTurns,
                                 12'000);
}

std::size_t steps_compared(std::size_t turn) {
  return std::max(kLeastStepsCompared, kLeastTurns * turn);
}

bool have_same_values(const Moment& one, const Moment& other) {
  const auto is_same = [](const auto& first, const auto& second) {
    return first.name == second.name && first.value == second.value;
  };
  const auto are_same = [&](const auto& first, const auto& second) {
    return std::equal(first.begin(), first.end(), second.begin(), second.end(), is_same);
  };
  return are_same(one.reads, other.reads) && are_same(one.step.changes, other.step.changes);
}

// A counter that no test reads may go on rising.
bool are_alike(const Moment& one, const Moment& other) {
  return one.probe == other.probe && one.step.depth == other.step.depth &&
         (one.kind != Probe::Kind::test || have_same_values(one, other));
}

bool reads_a_cut_value(const Moment& moment) {
  return any(moment.reads, [](auto& one) { return !one.is_index && one.value.ends_with("..."); });
}

// It may be changing where that does not show.
bool tests_a_hidden_value(const Moment& moment) {
  return moment.kind == Probe::Kind::test &&
         (moment.reads_the_unshown || reads_a_cut_value(moment));
}

// Any step whose values change may be, as a `pop` is on a list that gets shorter.
bool may_be_nearing_an_exception(Moments repeated, std::size_t turn) {
  return any(repeated, reads_a_cut_value) ||
         !std::equal(repeated.begin() + turn, repeated.end(), repeated.begin(), have_same_values);
}

bool is_set_each_turn(Moments tail, int probe, const Binding& set) {
  const auto times = std::count_if(tail.begin(), tail.end(), [&](const Moment& one) {
    return one.probe == probe && any(one.step.changes, [&](const Binding& other) {
             return other.name == set.name && other.value == set.value;
           });
  });
  return times + 1 >= static_cast<std::ptrdiff_t>(kLeastTurns);
}

// The steps of the shortest turn that the last ones repeat, or 0.
std::size_t length_of_cycle(Moments all, std::size_t longest) {
  for (std::size_t length = 1; length <= longest && steps_compared(length) <= all.size();
       ++length) {
    const Moments tail = all.last(steps_compared(length));
    if (std::equal(tail.begin() + length, tail.end(), tail.begin(), are_alike)) return length;
  }
  return 0;
}

// The innermost that holds them all, with those around it.
std::vector<Loop> common_loops(const std::vector<Moment>& moments,
                               const std::vector<Probe>& probes) {
  std::vector<Loop> common = probes[moments.front().probe].loops;
  for (const Moment& one : moments) {
    const std::vector<Loop>& own = probes[one.probe].loops;
    common.erase(std::mismatch(common.begin(), common.end(), own.begin(), own.end()).first,
                 common.end());
  }
  return common;
}

// What the loop's own test reads; or where it has none, the first test in it that reads anything.
std::vector<Moment::Read> tested_in(const std::vector<Moment>& turn) {
  const auto test = std::find_if(turn.begin(), turn.end(), [](const Moment& one) {
    return one.kind == Probe::Kind::test && !one.reads.empty();
  });
  if (test == turn.end()) return {};
  return those(test->reads, [](const Moment::Read& one) { return !one.is_index; });
}

// The last steps of the turn that these values come from, and its tests if there is room.
std::vector<KeyStep> steps_that_set(const std::vector<Moment>& turn,
                                    std::vector<Moment::Read> wanted) {
  constexpr std::size_t kMostSteps = 5;
  std::set<const Moment*> chosen;
  const auto is_wanted = [&](const Binding& set) {
    return any(wanted, [&](const Moment::Read& read) { return read.name == set.name; });
  };
  for (auto one = turn.rbegin(); one != turn.rend() && chosen.size() < kMostSteps; ++one) {
    if (!any(one->step.changes, is_wanted)) continue;
    chosen.insert(&*one);
    append(wanted, one->reads);
  }
  for (const Moment& one : turn) {
    if (chosen.size() < kMostSteps && one.kind == Probe::Kind::test && !one.reads.empty())
      chosen.insert(&one);
  }
  std::vector<KeyStep> steps;
  steps.reserve(chosen.size());
  for (const Moment* one : chosen) steps.push_back(one->as_key_step(true));
  return steps;
}

}  // namespace

std::int64_t steps_to_see_cycles(std::size_t input_bytes) {
  return static_cast<std::int64_t>(steps_compared(longest_turn(input_bytes)));
}

Explanation stuck_loop(const Recording& recording, const std::vector<Probe>& probes,
                       std::size_t input_bytes) {
  constexpr std::size_t kMostBytes = 40;
  if (recording.moments.empty()) return {};
  // The last may be cut short.
  const Moments whole(recording.moments.data(), recording.moments.size() - 1);
  const std::size_t length = length_of_cycle(whole, longest_turn(input_bytes));
  if (length == 0) return {};
  const Moments repeated = whole.last(steps_compared(length));
  const Moments cycle = whole.last(length);
  if (any(cycle, tests_a_hidden_value)) return {};
  int depth = cycle.front().step.depth;
  for (const Moment& one : cycle) depth = std::min(depth, one.step.depth);
  std::vector<Moment> turn(cycle.begin(), cycle.end());
  std::erase_if(turn, [&](const Moment& one) { return one.step.depth > depth; });
  const std::vector<Loop> loops = common_loops(turn, probes);
  if (loops.empty() || loops.back().is_over_items) return {};
  if (loops.back().is_with_a_try && may_be_nearing_an_exception(repeated, length)) return {};
  std::erase_if(turn, [&](const Moment& one) { return probes[one.probe].loops != loops; });
  const auto first = std::min_element(
      turn.begin(), turn.end(), [](auto& one, auto& other) { return one.probe < other.probe; });
  std::rotate(turn.begin(), first, turn.end());

  const std::vector<Moment::Read> tested = tested_in(turn);
  std::vector<std::string> values;
  for (const Moment::Read& one : tested) {
    if (one.value.size() <= kMostBytes) values.push_back(printable(one.name) + " = " + one.value);
  }
  Explanation found{.suspects = {{values.empty() ? Fact::loop_repeats : Fact::loop_returns_to,
                                  {join(values, ", ")},
                                  loops.back().line}}};
  for (const Moment& one : turn) {
    for (const Binding& set : one.step.changes) {
      if (set.value.size() <= kMostBytes &&
          any(tested, [&](const Moment::Read& read) { return read.name == set.name; }) &&
          is_set_each_turn(repeated, one.probe, set))
        found.suspects.push_back({Fact::sets_loop_value, {set.name, set.value}, one.step.line});
    }
  }
  found.key_steps = steps_that_set(turn, tested);
  return found;
}

}  // namespace gridmax::judge
