#include "judge/verdict/runner.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kOutputBytesAtEachEnd = 8192;

Verdict verdict_of(Ending ending) {
  if (ending == Ending::too_much_output) return Verdict::output_limit;
  if (ending == Ending::out_of_memory) return Verdict::memory_limit;
  return ending == Ending::out_of_time ? Verdict::time_limit : Verdict::runtime_error;
}

}  // namespace

std::string_view name(Verdict verdict) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"accepted", "wrong_answer", "time_limit", "memory_limit", "output_limit", "runtime_error",
       "compile_error", "no_submission"});
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string_view name(CheckResult result) {
  return result == CheckResult::kept     ? "kept"
         : result == CheckResult::broken ? "broken"
                                         : "unknown";
}

std::optional<Score> lone_number(std::string_view output) {
  const std::string_view token = trimmed(output);
  Score number = 0;
  std::from_chars(token.data(), token.data() + token.size(), number);
  if (token != std::to_string(number)) return std::nullopt;
  return number;
}

InputSize size_of(const Case& on) {
  if (!on.board) return {.tokens = std::ssize(words(on.input))};
  return {on.board->size.rows, on.board->size.cols, std::ssize(on.board->table.values())};
}

bool is_tiny(const Case& on) {
  constexpr int kMostCells = 50;
  return on.board && size_of(on).tokens <= kMostCells;
}

std::int64_t output_limit(const Case& on) {
  return (2 + 16 * std::ssize(on.answer) / kMegabyte) * kMegabyte;
}

Runner::Runner(Task& task, Executor& executor, Program program, const Options& options)
    : task_(task),
      executor_(executor),
      program_(std::move(program)),
      options_(options),
      limits_(limits_for(task.allowance(), program_.language, options)) {}

Seconds Runner::time_for(const Case& on) const {
  return limits_.time * (is_tiny(on) ? 1 : executor_.slowness());
}

Bounds Runner::bounds(const Case& on, Seconds patience) const {
  const Seconds most = executor_.slowness() > 1 ? time_for(on) : (on.board ? 3 : 2) * limits_.time;
  return {.time = std::min(most, patience),
          .megabytes = limits_.megabytes,
          .output_bytes = output_limit(on),
          .wait = deadline_.left()};
}

Source Runner::rebuilt(Source source, BuildMode mode) const {
  source.language = program_.language.value();
  source.standard = program_.standard;
  source.mode = mode;
  source.most_wait = deadline_.left();
  return source;
}

Trial Runner::run(const Program& program, const SharedCase& on, const Run& run) const {
  Trial trial{.on = on, .outcome = executor_.run(program, run)};
  std::string& output = trial.outcome.output;
  if (!trial.finished()) {
    trial.verdict = verdict_of(trial.outcome.ending);
  } else if (&program != &program_ ? !task_.accepts(*on, output)
                                   : (trial.mismatch = task_.mismatch(*on, output)).has_value()) {
    trial.verdict = Verdict::wrong_answer;
  } else if (trial.outcome.cpu_time > time_for(*on)) {
    trial.verdict = Verdict::time_limit;
  }
  if (trial.finished()) trial.answer = lone_number(output);
  output = both_ends(output, kOutputBytesAtEachEnd);
  trial.outcome.errors = last_lines(trial.outcome.errors);
  return trial;
}

Trial Runner::try_once(const SharedCase& on, Seconds patience) const {
  return try_once(program_, on, patience);
}

Trial Runner::try_once(const Program& program, const SharedCase& on, Seconds patience) const {
  return run(program, on, {on->input, bounds(*on, patience)});
}

const Trial* Runner::test(const SharedCase& on, const std::atomic<bool>* abandon) {
  constexpr int kSecondChances = 2;
  Run request{.input = on->input, .bounds = bounds(*on, Seconds::max()), .abandon = abandon};
  Trial trial = run(program_, on, request);
  if (trial.outcome.ending == Ending::abandoned) return nullptr;

  // A neighbour on the same caches can cost CPU time too, so a near miss is timed again, alone.
  const auto is_near_miss = [&] {
    return trial.is_right() && trial.verdict == Verdict::time_limit &&
           trial.outcome.cpu_time < 2 * limits_.time;
  };
  request.alone = true;
  for (int chance = 0; chance < kSecondChances && is_near_miss() && !is_surely_slow_; ++chance) {
    Trial again = run(program_, on, request);
    if (again.is_right() && again.outcome.cpu_time < trial.outcome.cpu_time)
      trial = std::move(again);
    if (trial.outcome.cpu_time > 1.25 * limits_.time) break;
  }
  if (!is_believed(trial)) return nullptr;
  if (trial.verdict == Verdict::time_limit) is_surely_slow_ = true;
  return &remember(std::move(trial));
}

const Trial* Runner::probe(const SharedCase& on) {
  std::unique_lock lock(mutex_);
  if (const auto found = by_input_.find(on->input); found != by_input_.end()) return found->second;
  const Seconds patience = Seconds(1) + 3 * slowest_;
  lock.unlock();
  Trial trial = try_once(on, patience);
  if (trial.outcome.ending == Ending::out_of_time) ++hangs_;
  return is_believed(trial) ? &remember(std::move(trial)) : nullptr;
}

bool Runner::is_believed(const Trial& trial) const {
  return trial.verdict == Verdict::accepted || task_.vouches_for(*trial.on);
}

const Trial& Runner::remember(Trial trial) {
  const std::lock_guard lock(mutex_);
  const Trial& kept = all_.emplace_back(std::move(trial));
  if (by_input_.emplace(kept.on->input, &kept).second) distinct_.push_back(&kept);
  if (kept.verdict != Verdict::time_limit) {
    slowest_ = std::max(slowest_, kept.outcome.cpu_time + kept.outcome.idle_time);
  }
  return kept;
}

bool Runner::has_run(const Case& on) const {
  const std::lock_guard lock(mutex_);
  return by_input_.contains(on.input);
}

Trials Runner::trials() const {
  const std::lock_guard lock(mutex_);
  return distinct_;
}

void Runner::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  if (program_.language) return executor_.for_each(count, work);
  executor_.Executor::for_each(count, work);
}

void Runner::announce(const Phrase& activity, int done, int total) const {
  if (options_.cancel != nullptr && *options_.cancel) throw Cancelled();
  if (options_.progress && std::this_thread::get_id() == owner_) {
    options_.progress({activity.in(options_.language), done, total});
  }
}

}  // namespace gridmax::judge
