#include "base/platform/posix/watch.hpp"

#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>

#include "base/platform/posix/child.hpp"
#include "base/platform/posix/descendants.hpp"

namespace gridmax::platform {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kSecondsBetweenSamples = 0.02;
// A child touches more pages before its exec, and the system counts pages only roughly.
constexpr std::int64_t kForkSlackBytes = 1 << 20;
#ifdef __APPLE__
constexpr std::int64_t kPeakUnit = 1;
#else
constexpr std::int64_t kPeakUnit = 1024;
#endif

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

// Adds what is waiting in a pipe, and returns whether there was any.
bool take(Descriptor& pipe, std::string& text) {
  if (!pipe.is_open()) return false;
  std::array<char, 65'536> block;
  const ssize_t count = ::read(pipe.number(), block.data(), block.size());
  if (count == 0) pipe.close();
  if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
  return count > 0;
}

class Watch {
 public:
  Watch(const Job& job, int lifeline) : caps_(job.caps), lifeline_(lifeline), child_(start(job)) {}

  JobResult finish() {
    std::optional<Stop> breach;
    while (!breach && !has_ended()) {
      breach = wait_for_news() ? check_caps() : Stop::abandoned;
    }
    end_family();
    while (read_pipes() && !is_flooding()) {
    }
    if (is_flooding()) breach = Stop::too_much_output;
    if (signalled(SIGXFSZ)) breach = Stop::file_too_large;
    if (signalled(SIGXCPU)) breach = Stop::out_of_time;
    if (breach) result_.stop = *breach;
    return std::move(result_);
  }

 private:
  [[nodiscard]] double seconds_between_samples() const {
    return (caps_.is_resident ? 5 : 1) * kSecondsBetweenSamples;
  }
  [[nodiscard]] bool is_flooding() const { return std::ssize(result_.output) > caps_.output_bytes; }
  [[nodiscard]] bool signalled(int signal) const {
    return result_.stop == Stop::signalled && result_.code == signal;
  }

  // The child is left unreaped, so that its group's number cannot pass to a stranger.
  [[nodiscard]] bool has_ended() const {
    siginfo_t info{};
    ::waitid(P_PID, static_cast<id_t>(child_.id), &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
  }

  // Returns false if the job is no longer wanted.
  bool wait_for_news() {
    fd_set readable;
    FD_ZERO(&readable);
    int highest = 0;
    for (const int number : {lifeline_, child_.output.number(), child_.errors.number()}) {
      if (number >= 0) FD_SET(number, &readable);
      highest = std::max(highest, number);
    }
    sigset_t none;
    sigemptyset(&none);
    const timespec pause{0, static_cast<long>(seconds_between_samples() * 1e9)};
    const int ready = ::pselect(highest + 1, &readable, nullptr, nullptr, &pause, &none);
    read_pipes();
    return ready <= 0 || FD_ISSET(lifeline_, &readable) == 0;
  }

  bool read_pipes() {
    const bool had_errors = take(child_.errors, result_.errors);
    keep_ends_of_errors(result_.errors);
    return take(child_.output, result_.output) || had_errors;
  }

  std::optional<Stop> check_caps() {
    if (is_flooding()) return Stop::too_much_output;
    const Clock::time_point now = Clock::now();
    const double interval = std::chrono::duration<double>(now - sampled_at_).count();
    if (interval < seconds_between_samples()) return std::nullopt;
    sampled_at_ = now;

    const std::vector<Descendant> family = family_.members();
    double cpu_seconds = 0;
    for (const Descendant& process : family) cpu_seconds += process.cpu_seconds;
    // A long interval means that we were kept waiting ourselves, and saw little of it.
    if (!caps_.is_resident)
      result_.idle_seconds += idleness(family) * std::min(interval, 3 * kSecondsBetweenSamples);
    result_.peak_bytes = std::max(result_.peak_bytes, held_bytes(family));
    if (result_.peak_bytes > caps_.memory_bytes) return Stop::out_of_memory;
    if (cpu_seconds > caps_.cpu_seconds ||
        cpu_seconds + result_.idle_seconds > caps_.busy_or_idle_seconds ||
        std::chrono::duration<double>(now - started_at_).count() > caps_.wall_seconds) {
      return Stop::out_of_time;
    }
    return std::nullopt;
  }

  // Waiting for a core is never the job's fault, and waiting for a disk seldom is.
  static double idleness(const std::vector<Descendant>& family) {
    const auto has = [&](char state) {
      return std::any_of(family.begin(), family.end(),
                         [&](const Descendant& process) { return has_thread_in(process, state); });
    };
    return has('R') ? 0 : has('D') ? 0.05 : 1;
  }

  std::int64_t held_bytes(const std::vector<Descendant>& family) {
    // Shares are slow to read, and matter little beside one large process, such as a compiler's.
    constexpr std::int64_t kLittle = 8 << 20;
    std::int64_t largest = 0;
    std::int64_t total = 0;
    for (const Descendant& process : family) {
      largest = std::max(largest, process.resident_bytes);
      total += process.resident_bytes;
    }
    if (total - largest < kLittle) return last_family_bytes_ = largest;
    std::int64_t bytes = 0;
    for (const Descendant& process : family) bytes += proportional_bytes(process);
    // The shares change as processes come and go, so a sum counts only if it is seen twice.
    return std::min(bytes, std::exchange(last_family_bytes_, bytes));
  }

  // Returns what wait4 does.
  pid_t reap(pid_t which, int flags) {
    int status = 0;
    rusage usage{};
    const pid_t id = ::wait4(which, &status, flags, &usage);
    if (id <= 0) return id;
    result_.cpu_seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    // The system's figure starts from what the child had of ours before its exec.
    if (const std::int64_t peak = usage.ru_maxrss * kPeakUnit; peak > inherited_bytes_) {
      result_.peak_bytes = std::max(result_.peak_bytes, peak);
    }
    if (id == child_.id) {
      result_.stop = WIFEXITED(status) ? Stop::exited : Stop::signalled;
      result_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }
    return id;
  }

  void end_family() {
    ::kill(-child_.id, SIGKILL);
    ::kill(child_.id, SIGKILL);  // it may have changed its group
    reap(child_.id, 0);
    for (pid_t reaped = 0; (reaped = reap(-1, WNOHANG)) >= 0;) {
      if (reaped > 0) continue;
      int ended = 0;
      for (const Descendant& stray : Family().members())
        ended += ::kill(stray.id, SIGKILL) == 0 ? 1 : 0;
      if (ended == 0) break;
      ::usleep(1000);
    }
  }

  Caps caps_;
  int lifeline_;
  std::int64_t inherited_bytes_ = own_resident_bytes() + kForkSlackBytes;
  Clock::time_point started_at_ = Clock::now();
  Clock::time_point sampled_at_ = Clock::now();
  Child child_;
  Family family_;
  std::int64_t last_family_bytes_ = 0;
  JobResult result_;
};

}  // namespace

void prepare_to_watch() {
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  // SIGCHLD is let through only during pselect, so that it cannot come just before the wait.
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) {};
  ::sigaction(SIGCHLD, &action, nullptr);
  sigset_t held;
  sigemptyset(&held);
  sigaddset(&held, SIGCHLD);
  ::sigprocmask(SIG_BLOCK, &held, nullptr);
  // It ends when its owner does, and so always cleans up.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(signal, SIG_IGN);
}

JobResult watch(const Job& job, int lifeline) {
  try {
    return Watch(job, lifeline).finish();
  } catch (const SystemError& error) {
    return {{Stop::never_started, error.code()}};
  }
}

}  // namespace gridmax::platform
