#include "base/platform/supervisor.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>

#include "base/platform/system_error.hpp"
#include "base/platform/windows/launch.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"

// It must follow windows.h.
#include <psapi.h>

namespace gridmax::platform {
namespace {

constexpr double kSecondsInATick = 1e-7;

// Adds what is waiting in a pipe, and returns whether there was any.
bool take(const Handle& pipe, std::string& text) {
  DWORD count = 0;
  if (::PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0)
    return false;
  const std::size_t size = text.size();
  text.resize(size + count);
  ::ReadFile(pipe.get(), &text[size], count, &count, nullptr);
  text.resize(size + count);
  return count > 0;
}

/// Of all the cores together.
double machine_idle_seconds() {
  FILETIME idle{};
  ::GetSystemTimes(&idle, nullptr, nullptr);
  return static_cast<double>(std::uint64_t{idle.dwHighDateTime} << 32 | idle.dwLowDateTime) *
         kSecondsInATick;
}

PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS memory{};
  ::GetProcessMemoryInfo(process, &memory, sizeof memory);
  return memory;
}

class Watch {
 public:
  explicit Watch(const Job& job) : job_(job), child_(launch(job)) {}

  template <class IsUnwanted>
  JobResult finish(IsUnwanted is_unwanted) {
    constexpr DWORD kPauseMilliseconds = 5;
    std::optional<Stop> breach;
    while (!breach &&
           ::WaitForSingleObject(child_.process.get(), read_pipes() ? 0 : kPauseMilliseconds) ==
               WAIT_TIMEOUT) {
      breach = is_unwanted() ? Stop::abandoned : check_caps();
    }
    measure();
    note_ending();
    end_family();
    while (read_pipes() && !is_flooding()) {
    }
    if (is_flooding()) breach = Stop::too_much_output;
    if (has_too_large_a_file()) breach = Stop::file_too_large;
    if (breach) result_.stop = *breach;
    // Text mode adds these, and a contest's judge would not see them.
    result_.output = replaced(std::move(result_.output), "\r\n", "\n");
    result_.errors = replaced(std::move(result_.errors), "\r\n", "\n");
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_flooding() const {
    const auto size = std::ssize(result_.output);
    return size > job_.caps.output_bytes && size - carriage_returns_ > job_.caps.output_bytes;
  }

  bool read_pipes() {
    const bool had_errors = take(child_.errors, result_.errors);
    keep_ends_of_errors(result_.errors);
    const auto seen = std::ssize(result_.output);
    const bool had_output = take(child_.output, result_.output);
    carriage_returns_ +=
        std::min(std::count(result_.output.begin() + seen, result_.output.end(), '\r'),
                 std::count(result_.output.begin() + seen, result_.output.end(), '\n'));
    return had_output || had_errors;
  }

  [[nodiscard]] JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts() const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals{};
    ::QueryInformationJobObject(child_.family.get(), JobObjectBasicAccountingInformation, &totals,
                                sizeof totals, nullptr);
    return totals;
  }

  // Working sets, as on Linux. The job's own limit counts committed pages, even untouched ones.
  [[nodiscard]] std::int64_t held_bytes() const {
    constexpr std::size_t kMostProcesses = 256;
    std::vector<ULONG_PTR> storage(kMostProcesses);
    auto* list = reinterpret_cast<JOBOBJECT_BASIC_PROCESS_ID_LIST*>(storage.data());
    ::QueryInformationJobObject(child_.family.get(), JobObjectBasicProcessIdList, list,
                                kMostProcesses * sizeof(ULONG_PTR), nullptr);
    SIZE_T bytes = 0;
    for (DWORD at = 0; at < list->NumberOfProcessIdsInList; ++at) {
      const auto id = static_cast<DWORD>(storage[1 + at]);  // after the two counts
      const Handle process(::OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, id));
      if (process) bytes += memory_of(process.get()).WorkingSetSize;
    }
    return static_cast<std::int64_t>(
        std::max(bytes, memory_of(child_.process.get()).PeakWorkingSetSize));
  }

  // Where no CPU time is reported, as under Wine, the wall clock stands in.
  void measure() {
    const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals = accounts();
    const auto ticks = totals.TotalUserTime.QuadPart + totals.TotalKernelTime.QuadPart;
    result_.cpu_seconds =
        ticks > 0 ? static_cast<double>(ticks) * kSecondsInATick : clock_.elapsed().count();
    result_.peak_bytes = std::max(result_.peak_bytes, held_bytes());
  }

  std::optional<Stop> check_caps() {
    constexpr double kSecondsBetweenSamples = 0.02;
    if (is_flooding()) return Stop::too_much_output;
    const double now = clock_.elapsed().count();
    if (now < sampled_at_ + kSecondsBetweenSamples) return std::nullopt;
    sampled_at_ = now;
    measure();
    if (result_.peak_bytes > job_.caps.memory_bytes) return Stop::out_of_memory;
    if (count_idle_time(now) && has_too_large_a_file()) return Stop::file_too_large;
    const bool is_late =
        result_.cpu_seconds > job_.caps.cpu_seconds || now > job_.caps.wall_seconds ||
        result_.cpu_seconds + result_.idle_seconds > job_.caps.busy_or_idle_seconds;
    return is_late ? std::optional(Stop::out_of_time) : std::nullopt;
  }

  // The job was idle if it did not run while a core was free. On a machine that is never free, a
  // long stand-still counts, since Windows lets even a starved thread run every few seconds.
  // Returns whether a stretch has ended, which must be far longer than the clock's 16 ms tick.
  bool count_idle_time(double now) {
    constexpr double kStretch = 0.2;
    constexpr double kLongestWaitForACore = 10;
    if (now < stretch_.start + kStretch) return false;
    const Stretch next{now, result_.cpu_seconds, machine_idle_seconds()};
    const double ran = next.cpu_seconds - stretch_.cpu_seconds;
    if (ran > 0) last_ran_at_ = now;
    const double free =
        now > last_ran_at_ + kLongestWaitForACore ? now : next.machine_idle - stretch_.machine_idle;
    result_.idle_seconds +=
        std::max(0.0, std::min(now - stretch_.start - std::max(ran, 0.0), free));
    stretch_ = next;
    return true;
  }

  // Windows has no limit on a file's size, so the working folder is looked at.
  [[nodiscard]] bool has_too_large_a_file() const {
    namespace fs = std::filesystem;
    std::error_code error;
    if (job_.folder.empty()) return false;
    for (fs::directory_iterator one(job_.folder, error), end; one != end; one.increment(error)) {
      WIN32_FILE_ATTRIBUTE_DATA facts{};
      ::GetFileAttributesExW(one->path().c_str(), GetFileExInfoStandard, &facts);
      if ((std::int64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow) > job_.caps.file_bytes)
        return true;
    }
    return false;
  }

  // An exception that nothing handles becomes the exit status.
  void note_ending() {
    DWORD status = 0;
    ::GetExitCodeProcess(child_.process.get(), &status);
    result_.stop = status >> 16 == 0xC000 ? Stop::signalled : Stop::exited;
    result_.code = static_cast<int>(status);
    // A DLL is missing, of the wrong kind or too old, or could not be set up.
    for (const DWORD fault : {0xC0000135, 0xC000007B, 0xC0000139, 0xC0000142}) {
      if (status == fault) throw SystemError(job_.command.front(), kCannotStart, ENOEXEC);
    }
  }

  // Their files stay locked until they have really gone.
  void end_family() {
    constexpr Seconds kPatience{3};
    ::TerminateJobObject(child_.family.get(), 1);
    const Stopwatch waited;
    ::WaitForSingleObject(child_.process.get(), static_cast<DWORD>(kPatience.count() * 1000));
    while (accounts().ActiveProcesses > 0 && waited.elapsed() < kPatience) ::Sleep(1);
  }

  struct Stretch {
    double start;
    double cpu_seconds;
    double machine_idle;
  };

  const Job& job_;
  Launched child_;
  Stopwatch clock_;
  double sampled_at_ = 0;
  double last_ran_at_ = 0;
  Stretch stretch_{0, 0, machine_idle_seconds()};
  std::int64_t carriage_returns_ = 0;
  JobResult result_;
};

}  // namespace

struct Supervisor::Helper {};  // a job object does its work

Supervisor::Supervisor(const std::atomic<bool>* cancel) : cancel_(cancel) {}
Supervisor::~Supervisor() = default;

JobResult Supervisor::run(const Job& job, const std::atomic<bool>* abandon) {
  const auto is_set = [](const std::atomic<bool>* flag) { return flag != nullptr && *flag; };
  if (is_set(cancel_)) throw Cancelled();
  JobResult result = Watch(job).finish([&] { return is_set(cancel_) || is_set(abandon); });
  if (is_set(cancel_)) throw Cancelled();
  return result;
}

}  // namespace gridmax::platform
