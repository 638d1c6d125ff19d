#pragma once

#include <algorithm>

#include "base/stopwatch.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::judge {

/// A stage's clock has struck. It is no Error, so that nothing takes it for a program's fault.
struct OutOfTime {};

/// The backstop of a stage: an executor that waits for no build or run past a deadline, whoever's
/// program that is. From then on its members throw OutOfTime.
class TimedExecutor final : public Executor {
 public:
  TimedExecutor(Executor& inner, Seconds time) : inner_(inner), deadline_(time) {}

  [[nodiscard]] bool has_struck() const { return has_struck_; }

  void check_in() override {
    inner_.check_in();
    if (!deadline_.has_passed()) return;
    has_struck_ = true;
    throw OutOfTime();
  }

  Program build(const Source& source) override {
    check_in();
    Source timed = source;
    timed.most_wait = std::min(source.most_wait, deadline_.left());
    try {
      Program program = inner_.build(timed);
      if (!program.built) check_in();
      return program;
    } catch (const Error&) {
      check_in();
      throw;
    }
  }

  Outcome run(const Program& program, const Run& run) override {
    check_in();
    Run timed = run;
    timed.bounds.wait = std::min(run.bounds.wait, deadline_.left());
    Outcome outcome = inner_.run(program, timed);
    if (outcome.ending == Ending::out_of_time) check_in();
    return outcome;
  }

  [[nodiscard]] int slowness() const override { return inner_.slowness(); }
  [[nodiscard]] bool is_near_speed(const Program& program) const override {
    return inner_.is_near_speed(program);
  }
  [[nodiscard]] bool confines() const override { return inner_.confines(); }
  [[nodiscard]] bool has_sanitizers() const override { return inner_.has_sanitizers(); }
  [[nodiscard]] int width() const override { return inner_.width(); }
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) override {
    inner_.for_each(count, work);
  }
  [[nodiscard]] std::shared_ptr<void> start_beside(const std::function<void()>& work) override {
    return inner_.start_beside(work);
  }

 private:
  Executor& inner_;
  Deadline deadline_;
  std::atomic<bool> has_struck_ = false;
};

}  // namespace gridmax::judge
