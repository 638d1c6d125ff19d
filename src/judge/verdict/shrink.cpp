#include "judge/verdict/shrink.hpp"

#include <algorithm>

#include "base/stopwatch.hpp"
#include "judge/explain/shrink_board.hpp"
#include "judge/input/reduce.hpp"

namespace gridmax::judge {

const Trial& smallest_like(const Trial& failure, const Trials& trials) {
  // The text breaks a tie, since runs that are side by side end in any order.
  const auto weight = [](const Trial* trial) {
    const std::string_view input = trial->on->input;
    return std::tuple(size_of(*trial->on).tokens, input.size(), input);
  };
  const Trial* smallest = &failure;
  for (const Trial* trial : trials) {
    if (trial->verdict == failure.verdict && weight(trial) < weight(smallest)) smallest = trial;
  }
  return *smallest;
}

const Trial& shrink(Runner& runner, const Trial& failure) {
  using Reply = format::Oracle::Reply;
  constexpr int kRunsWorthOfTime = 250;
  constexpr std::size_t kMostBytesTried = 60'000'000;  // each case is kept, as evidence
  const Case& start = *failure.on;
  const auto format = start.board ? std::nullopt : runner.task().format_of(start);
  const Seconds run_time = failure.outcome.cpu_time;
  const Deadline deadline(
      std::clamp(kRunsWorthOfTime * run_time, Seconds(format ? 12 : 2), Seconds(15)));
  const Trial* smallest = &failure;
  std::size_t bytes_tried = 0;
  const auto is_time_up = [&] {
    return deadline.has_passed() || bytes_tried > kMostBytesTried + 8 * start.input.size();
  };
  const auto ask = [&](std::string input) {
    runner.announce(activity::kShrinking);
    const SharedCase made = runner.task().make_case(std::move(input), start.origin);
    const Trial* trial = made ? runner.probe(made) : nullptr;
    if (trial == nullptr) return Reply::not_allowed;
    bytes_tried += made->input.size();
    if (trial->verdict != failure.verdict) return Reply::passes;
    smallest = trial;
    return Reply::still_fails;
  };

  if (format) {
    const int runs_for_values = run_time > Seconds(0.008) ? 24 : 150;
    if (auto document = format::parse(format->grammar, start.input))
      format::reduce(*format, std::move(*document),
                     {ask, is_time_up, start.validated, runs_for_values});
  } else if (start.board && start.validated) {
    const cases::Limits& limits = runner.task().contest()->limits;
    const auto still_fails = [&](const cases::Table& table) {
      return ask(to_text(table, limits)) == Reply::still_fails;
    };
    shrink_board(start.board->table, {limits, still_fails, is_time_up});
  }
  return *smallest;
}

}  // namespace gridmax::judge
