#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <span>
#include <string_view>
#include <thread>

#include "base/stopwatch.hpp"
#include "judge/run/limits.hpp"
#include "judge/verdict/observation.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// What a Step's activity may be.
namespace activity {
inline constexpr Phrase kCompiling{"compiling", "컴파일 중"};
inline constexpr Phrase kTesting{"testing", "채점 중"};
inline constexpr Phrase kStudying{"studying the failure", "틀린 이유를 찾는 중"};
inline constexpr Phrase kShrinking{"shrinking", "반례를 줄이는 중"};
inline constexpr Phrase kChecking{"checking the rules", "규칙을 하나씩 검사하는 중"};
inline constexpr Phrase kTiming{"timing", "시간을 재는 중"};
inline constexpr Phrase kMending{"trying edits", "코드를 조금씩 고쳐 보는 중"};
inline constexpr Phrase kProving{"proving a fix", "고친 코드를 채점하는 중"};
inline constexpr Phrase kSanitizing{"building with run-time checks",
                                    "실행 검사를 넣어 컴파일하는 중"};
}  // namespace activity

/// Runs one program on a task's cases, judges each run, and remembers them all.
/// Members throw as the task's and the executor's do, and are safe across threads.
class Runner {
 public:
  Runner(Task& task, Executor& executor, Program program, const Options& options);

  [[nodiscard]] Task& task() const { return task_; }
  [[nodiscard]] Executor& executor() const { return executor_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }

  /// A run that counts towards the verdict. It goes on past the limit, so that a slow solution
  /// still hears whether it is right. Null if it was abandoned, or if the task doubts the case.
  const Trial* test(const SharedCase& on, const std::atomic<bool>* abandon = nullptr);
  /// A run to study a failure, unless the case has been run. It does not wait long for a hang.
  const Trial* probe(const SharedCase& on);
  /// A run that is not remembered, and ends after `patience` if that comes first.
  [[nodiscard]] Trial try_once(const SharedCase& on, Seconds patience = Seconds::max()) const;

  /// The same for another program, such as a mended one.
  [[nodiscard]] Trial try_once(const Program& program, const SharedCase& on,
                               Seconds patience) const;

  /// From now on, no build or run is waited for past it. Call it after the verdict.
  void end_by(const Deadline& deadline) { deadline_ = deadline; }
  /// `source`, to be built in this mode, as the language and standard that the program was.
  [[nodiscard]] Source rebuilt(Source source, BuildMode mode) const;

  /// The time limit on this executor. No slowness excuses a hang on a tiny case.
  [[nodiscard]] Seconds time_for(const Case& on) const;
  [[nodiscard]] Bounds bounds(const Case& on, Seconds patience) const;
  [[nodiscard]] bool has_run(const Case& on) const;
  /// Whether probes have hung so often that more are not worth the wait.
  [[nodiscard]] bool is_stuck() const { return hangs_ >= 2; }
  /// One for each distinct input, in the order of running.
  [[nodiscard]] Trials trials() const;

  /// As the executor's, but a command's runs share a folder, and so take turns.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const;
  /// Reports progress, if this is the thread that made the runner. Throws Cancelled if that is due.
  void announce(const Phrase& activity, int done = 0, int total = 0) const;

 private:
  [[nodiscard]] Trial run(const Program& program, const SharedCase& on, const Run& run) const;
  [[nodiscard]] bool is_believed(const Trial& trial) const;
  const Trial& remember(Trial trial);

  Task& task_;
  Executor& executor_;
  Program program_;
  const Options& options_;
  Limits limits_;
  Deadline deadline_{Seconds::max()};
  std::thread::id owner_ = std::this_thread::get_id();
  std::atomic<int> hangs_ = 0;
  std::atomic<bool> is_surely_slow_ = false;

  mutable std::mutex mutex_;  // guards the members below
  std::deque<Trial> all_;
  Trials distinct_;
  std::map<std::string_view, const Trial*> by_input_;
  Seconds slowest_{};
};

InputSize size_of(const Case& on);
/// So small that no algorithm should be slow on it.
bool is_tiny(const Case& on);
/// In bytes: a whole number of megabytes, with room for a wordier answer.
std::int64_t output_limit(const Case& on);

}  // namespace gridmax::judge
