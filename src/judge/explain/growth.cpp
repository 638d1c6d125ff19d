#include "judge/explain/growth.hpp"

#include <algorithm>
#include <cmath>

#include "base/cells.hpp"
#include "judge/input/reduce.hpp"

namespace gridmax::judge {
namespace {

// A board's side, or else the count of tokens.
double length_of(const Trial& trial) {
  const InputSize size = size_of(*trial.on);
  return size.rows > 0 ? std::max(size.rows, size.cols) : static_cast<double>(size.tokens);
}

// The bottom right of the board, since that is where a garage is.
std::string cropped(const Board& board, const cases::Limits& limits, double share) {
  const auto side = [&](int whole) {
    return std::max(static_cast<int>(std::lround(whole * share)), limits.min_side);
  };
  cases::Table part(side(board.size.rows) * limits.layers, side(board.size.cols));
  for (const Cell cell : cells_of(part)) {
    part[cell] = board.table[{cell.row + board.table.rows() - part.rows(),
                              cell.col + board.table.cols() - part.cols()}];
  }
  return to_text(part, limits);
}

/// Makes smaller cases like one.
class Scaler {
 public:
  Scaler(Task& task, const Case& on)
      : task_(task),
        on_(on),
        format_(on.validated ? task.format_of(on) : std::nullopt),
        document_(format_ ? format::parse(format_->grammar, on.input) : std::nullopt) {}

  [[nodiscard]] SharedCase scaled(double share) const {
    if (on_.board)
      return task_.make_case(cropped(*on_.board, task_.contest()->limits, share), on_.origin);
    if (!document_) return nullptr;
    for (const format::Reindexing reindexing : format::kReindexings) {
      auto input = format::scaled(*format_, *document_, share, reindexing);
      if (!input || input->size() >= on_.input.size()) continue;
      if (auto made = task_.make_case(std::move(*input), on_.origin)) return made;
    }
    return nullptr;
  }

 private:
  Task& task_;
  const Case& on_;
  std::optional<format::Format> format_;
  std::optional<format::Document> document_;
};

}  // namespace

Observations measure_growth(Runner& runner, const Trial& slow, const Deadline& deadline) {
  constexpr Seconds kLeastToMeasure{0.03};
  const Seconds limit = runner.limits().time;
  const double step = slow.on->board ? 1.25 : 2;
  const Scaler scaler(runner.task(), *slow.on);
  std::vector<Trial> runs;
  for (double share = std::pow(step, -10); share < 0.99 && !deadline.has_passed(); share *= step) {
    runner.announce(activity::kTiming);
    const SharedCase on = scaler.scaled(share);
    if (!on || (!runs.empty() && on->input.size() <= runs.back().on->input.size())) continue;
    Trial run = runner.try_once(on, std::min(limit, deadline.left()));
    if (!run.finished()) break;
    runs.push_back(std::move(run));
  }
  if (runs.empty()) return {};
  Observations facts;
  if (runs.back().outcome.cpu_time <= limit) {
    facts.push_back(
        {Fact::largest_in_time, {size_of(*runs.back().on), runs.back().outcome.cpu_time}});
  }

  Seconds start = runs.front().outcome.cpu_time;  // what it takes to do nothing
  for (const Trial* trial : runner.trials()) start = std::min(start, trial->outcome.cpu_time);
  if (slow.finished()) runs.push_back(slow);
  std::erase_if(
      runs, [&](const Trial& run) { return run.outcome.cpu_time < 2 * start + kLeastToMeasure; });
  if (runs.size() < 2) return facts;
  const Trial& small = runs[runs.size() - std::min<std::size_t>(runs.size(), 4)];
  const Trial& large = runs.back();
  const double power =
      std::log((large.outcome.cpu_time - start) / (small.outcome.cpu_time - start)) /
      std::log(length_of(large) / length_of(small));
  if (power >= 0.5 && power < 100) {
    facts.insert(facts.begin(),
                 {large.on->board ? Fact::grows_with_side : Fact::grows_with_length,
                  {std::int64_t{std::lround(power)}, size_of(*small.on), small.outcome.cpu_time,
                   size_of(*large.on), large.outcome.cpu_time}});
  }
  return facts;
}

}  // namespace gridmax::judge
