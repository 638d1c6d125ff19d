#include "judge/verdict/shrink.hpp"

#include <algorithm>
#include <map>

#include "judge/input/reduce.hpp"
#include "judge/verdict/lone_test.hpp"
#include "judge/verdict/rehearsal.hpp"
#include "judge/verdict/sanitized.hpp"

namespace gridmax::judge {
namespace {

using Reply = format::Predicate::Reply;

auto kind_of(const Trial& trial) {
  const bool crashed = trial.verdict == Verdict::runtime_error;
  return std::tuple(trial.verdict, crashed ? trial.crash_title() : "",
                    crashed ? trial.outcome.crash.line : 0,
                    trial.mismatch && trial.mismatch->is_blanks_alone);
}

// The text breaks a tie, so that the order of running does not.
auto weight_of(const Trial& trial) {
  const std::string_view input = trial.on->input;
  return std::tuple(trial.on->size.tokens, input.size(), input);
}

class Shrinker {
 public:
  Shrinker(const Runner& runner, const Judgement& judgement, Failure& best)
      : runner_(runner),
        first_(judgement.deciding()),
        patience_(judgement.patience()),
        best_(best) {
    if (Harness::stays_up(runner.program) && Rehearsal::tells_all_of(first_, runner.program))
      rehearsal_.emplace(runner, judgement.trials);
  }

  // A signal comes with no line. The run-time checks give one, but slowly, so they are asked at
  // each step only if the crash turns out to have moved.
  void run(const RunSample& sample) {
    find_simplest(sample);
    if (first_.outcome.ending != Ending::signalled || first_.outcome.crash.line > 0 ||
        best_.trial.on == first_.on)
      return;
    sanitized_line_ = sanitized_.emplace(runner_).crash_on(*first_.on).line;
    if (fails_alike(best_.trial)) return;
    best_.trial = first_;
    best_.original = first_.on;
    find_simplest(sample);
  }

 private:
  void find_simplest(const RunSample& sample) {
    constexpr std::int64_t kTokensToSettleFor = 10;
    const std::optional<Trial> lone = lone_test(runner_, first_, patience_);
    if (lone) best_.trial = *lone;
    reduce(lone ? *lone : first_);
    if (best_.trial.on->size.tokens <= kTokensToSettleFor || runner_.task.terms().has_given_cases)
      return;
    // Another failure may be smaller to begin with, or have less in it that cannot be cut.
    Trials others = sample(runner_);
    std::sort(others.begin(), others.end(), [](const Trial& one, const Trial& other) {
      return weight_of(one) < weight_of(other);
    });
    for (const Trial& other : others) {
      if (other.on->size.tokens >= best_.trial.on->size.tokens) return;
      if (other.on->is_doubtful() != first_.on->is_doubtful() || !fails_alike(other)) continue;
      const Trial real = runner_.run(other.on, patience_);  // it may have been only rehearsed
      if (kind_of(real) != kind_of(first_)) continue;
      best_.trial = real;
      best_.original = real.on;
      return reduce(real);
    }
  }

  [[nodiscard]] bool fails_alike(const Trial& trial) const {
    return kind_of(trial) == kind_of(first_) &&
           (sanitized_line_ == 0 || sanitized_->crash_on(*trial.on).line == sanitized_line_);
  }

  [[nodiscard]] bool rehearses() const { return rehearsal_ && rehearsal_->is_on(); }

  // A counterexample is always a real run. If that differs, no rehearsal is believed.
  void confirm_rehearsed() {
    if (unconfirmed_.empty()) return;
    const Trial real = runner_.run(std::exchange(unconfirmed_, {}).back(), patience_);
    if (!real.fault && fails_alike(real)) {
      best_.trial = real;
    } else {
      rehearsal_.reset();
      best_.tried.clear();
    }
  }

  // With no case if the input is not allowed; and whether it was only rehearsed.
  std::pair<Trial, bool> run_on(const std::string& input, const Case& like) {
    if (!rehearses()) {
      if (!ready_.contains(input)) prepare({&input, 1}, like);
      return {std::move(ready_.extract(input).mapped()), false};
    }
    const SharedCase on = runner_.task.make_case(runner_.executor, input, like);
    Trial rehearsed = rehearsal_->run({&on, 1}).front();
    if (!on || rehearsed.on) return {std::move(rehearsed), true};
    return {runner_.run(on, patience_), false};
  }

  // Runs the first inputs that are allowed, one for each core. Returns how many it has looked at.
  std::size_t prepare(std::span<const std::string> inputs, const Case& like) {
    std::vector<Trial*> wanted;
    std::size_t seen = 0;
    for (; seen < inputs.size() && std::ssize(wanted) < runner_.executor.width(); ++seen) {
      if (ready_.contains(inputs[seen])) continue;
      const SharedCase on = runner_.task.make_case(runner_.executor, inputs[seen], like);
      Trial& trial = ready_[inputs[seen]] = {.on = on};
      if (on) wanted.push_back(&trial);
    }
    runner_.for_each(wanted.size(),
                     [&](std::size_t at) { *wanted[at] = runner_.run(wanted[at]->on, patience_); });
    return seen;
  }

  Reply ask(const std::string& input, const Case& like) {
    constexpr std::size_t kMostUnconfirmed = 16;  // which are lost if the clock strikes
    runner_.progress(activity::kShrinking);
    runner_.executor.check_in();
    budget_ -= 1 + static_cast<int>(input.size() / 16'000);
    const auto [ran, is_rehearsed] = run_on(input, like);
    if (!ran.on) return Reply::not_allowed;
    const Trial trial = runner_.confirmed(ran);
    budget_ -= runner_.spent_on(trial);
    if (trial.fault) return Reply::not_allowed;
    best_.tried.push_back(trial);
    if (!fails_alike(trial)) return Reply::passes;
    if (is_rehearsed) {
      unconfirmed_.push_back(trial.on);
      if (unconfirmed_.size() == kMostUnconfirmed) confirm_rehearsed();
    } else {
      unconfirmed_.clear();
      best_.trial = trial;
    }
    return Reply::still_fails;
  }

  // A recursion that is only deep needs an input that nobody could read, however long it is shrunk.
  [[nodiscard]] bool needs_its_size() const {
    constexpr std::int64_t kLeastTokens = 900;  // about Python's limit, which is the lowest
    return judge::kind_of(first_.outcome.crash) == CrashKind::deep_recursion &&
           best_.trial.on->size.tokens >= kLeastTokens;
  }

  void reduce(const Trial& start) {
    constexpr int kBudget = 12'000;
    constexpr int kBudgetForValues = 1500;  // smaller ones are only a nicety
    constexpr std::size_t kMostBytesToLookAhead = 2000;
    const SharedCase held = start.on;  // `start` may be the best so far, which changes
    const Case& on = *held;
    const auto format = runner_.task.format_of(runner_.executor, on);
    auto document = format ? format->read(on.input) : std::nullopt;
    if (!document) return;
    ready_.clear();
    budget_ = kBudget + 8 * runner_.cost_of(on);
    const auto is_over = [&] {
      runner_.executor.check_in();
      return budget_ <= (needs_its_size() ? kBudget * 7 / 8 : 0);
    };
    format::Predicate predicate{[&](const std::string& input) { return ask(input, on); }, is_over,
                                on.validated,
                                start.fails_quickly() ? kBudgetForValues / runner_.cost_of({}) : 0};
    // Looking ahead pays where starting the solution is most of each try.
    if (starts_slowly(runner_.program.language) && !rehearses() && runner_.executor.width() > 1 &&
        on.input.size() <= kMostBytesToLookAhead)
      predicate.prepare = [&](auto inputs) { return prepare(inputs, on); };
    const bool had_rehearsal = rehearsal_.has_value();
    format::reduce(*format, std::move(*document), predicate);
    confirm_rehearsed();
    if (had_rehearsal && !rehearsal_) reduce(best_.trial);
  }

  const Runner& runner_;
  const Trial& first_;
  Seconds patience_;
  Failure& best_;
  int budget_ = 0;
  std::map<std::string, Trial> ready_;  // by input; one that is not allowed has no case
  std::optional<Rehearsal> rehearsal_;
  std::vector<SharedCase> unconfirmed_;  // ever simpler failures, which were only rehearsed
  std::optional<Sanitized> sanitized_;
  int sanitized_line_ = 0;
};

}  // namespace

Failure shrink(const Runner& runner, const Judgement& judgement, const RunSample& sample,
               Seconds backstop) {
  Failure best{judgement.deciding(), judgement.deciding().on};
  if (!best.trial.is_faulty() || best.original->provenance == Provenance::remembered) return best;
  best.setbacks.guard({"shrinking", "반례 줄이기"}, runner, backstop,
                      [&](const Runner& timed) { Shrinker(timed, judgement, best).run(sample); });
  return best;
}

}  // namespace gridmax::judge
