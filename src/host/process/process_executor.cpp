#include "host/process/process_executor.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <exception>
#include <thread>

#include "base/platform/input_file.hpp"
#include "base/platform/output_file.hpp"
#include "base/platform/system_error.hpp"
#include "base/refuse.hpp"
#include "host/process/address_cap.hpp"
#include "judge/function/driver.hpp"

namespace gridmax::host {
namespace {

namespace fs = std::filesystem;
using judge::Ending;
using judge::kMegabyte;
using platform::Stop;

/// How one run's memory is capped and charged, in megabytes.
struct MemoryPlan {
  MemoryPlan(const Build& build, const judge::Run& run)
      : limit(run.bounds.megabytes), most(limit), stack(limit), jvm_stack(run.jvm_stack_megabytes) {
    if (build.toolchain == nullptr) return;
    stack = std::max(limit, build.toolchain->least_stack_megabytes);
    if (has_sanitizer(build.mode)) {
      most = 4 * limit + 256;
      stack = 64;  // a larger one confuses the checks
    }
    if (!build.toolchain->has_jvm) return;
    // The old generation is the whole limit, so one array can fill it. The heap then holds the
    // solution to its limit, and the rest is the JVM's own: code, young garbage and the stack.
    young = std::max(std::clamp(limit / 8, 2, 32), run.jvm_young_megabytes);
    most_charged = limit + run.jvm_young_megabytes;
    uncharged = 32;
    most = limit + young + 256;
    headroom = 512;
    stack = 0;
  }

  [[nodiscard]] Words filled_in(const Words& command) const {
    return filled(command, {{"{megabytes}", {std::to_string(limit)}},
                            {"{heap}", {std::to_string(limit + young + 2)}},
                            {"{stack}", {std::to_string(jvm_stack)}},
                            {"{young}", {std::to_string(young)}}});
  }

  int limit;
  int most;           // that a run may hold, and pass
  int headroom = 16;  // so that a full stack overflows before the run is ended for its memory
  int stack;
  int jvm_stack;
  int young = 0;
  int uncharged = 0;
  int most_charged = 0;  // of a JVM, whose heap is no larger
};

// Most runtimes ignore the signal for it, and raise an exception.
bool wrote_too_large_a_file(const platform::JobResult& result) {
  return result.stop == Stop::file_too_large ||
         (!result.succeeded() &&
          (contains(result.errors, "File too large") || contains(result.errors, "file too large")));
}

Error could_not_run(const platform::JobResult& result) {
  return error({"the program could not run here, through no fault of its own:\n{0}",
                "프로그램을 실행하지 못했지만 코드의 잘못은 아닙니다:\n{0}"},
               printable_lines(last_lines(result.output + result.errors)));
}

void blame_machine_if_due(const platform::Job& job, const platform::JobResult& result) {
  if (result.succeeded()) return;
  if (wrote_too_large_a_file(result) && platform::most_file_bytes() < job.caps.file_bytes) {
    throw platform::SystemError(Text{"the program's files", "프로그램의 파일"},
                                platform::kCannotWrite, EFBIG);
  }
  if (result.stop == Stop::signalled && platform::signal_name(result.code) == "SIGSEGV" &&
      platform::most_stack_bytes() < job.caps.stack_bytes) {
    throw error(
        {"the program crashed, perhaps because this machine caps its stack at {0} MB; raise "
         "the hard limit (ulimit -Hs)",
         "프로그램이 비정상 종료했는데, 이 컴퓨터가 스택을 {0} MB로 제한해서일 수 있습니다. "
         "ulimit -Hs 값을 올리세요"},
        platform::most_stack_bytes() / kMegabyte);
  }
  for (const std::string_view sign :
       {"Error occurred during initialization of VM", "insufficient memory for the Java Runtime",
        "error while loading shared libraries", "No space left on device"}) {
    if (!contains(result.errors, sign) && !contains(result.output, sign)) continue;
    std::error_code code;
    if (sign.starts_with("No space") && fs::space(job.input, code).available > 64 * kMegabyte)
      continue;
    throw could_not_run(result);
  }
}

// Whether it ended as a program does when it is refused memory.
bool may_have_been_refused(const platform::Job& job, const platform::JobResult& result,
                           const judge::Crash& crash) {
  if (result.stop == Stop::out_of_memory) return false;  // it got more than its limit
  if (kind_of(crash) == judge::CrashKind::out_of_memory) {
    // These heaps are full at the solution's own limit.
    return !contains(crash.cause, "Java heap space") && !contains(crash.cause, "heap limit");
  }
  if (result.stop == Stop::out_of_time) {  // a runtime waits for a thread that never started
    return result.cpu_seconds < job.caps.cpu_seconds &&
           result.cpu_seconds + result.idle_seconds > job.caps.busy_or_idle_seconds;
  }
  return result.stop == Stop::signalled && crash.cause.empty() &&
         platform::signal_name(result.code) != "SIGFPE";
}

// A thread's failure leaves the status at 0, so a run that succeeded is looked at too.
void blame_address_cap_if_due(const platform::Job& job, const platform::JobResult& result,
                              const Build& build, const MemoryPlan& memory) {
  const auto cap = platform::most_address_bytes();
  // An edit of ours may well ask for too much, and no verdict rests on it.
  if (!cap || build.mode == judge::BuildMode::mutant || build.mode == judge::BuildMode::quick)
    return;
  const std::string errors = build.in_users_terms(result.errors);
  if (tells_of_refused_addresses(errors)) blame_any_address_cap(errors);
  const bool talks_on_output = build.toolchain == nullptr || build.toolchain->has_jvm;
  if (talks_on_output && tells_of_refused_addresses(result.output))
    blame_any_address_cap(result.output);
  // A list that grows has its old room and its new, which is twice as large, at once.
  const std::int64_t needed =
      3 * std::int64_t{memory.limit} +
      (build.toolchain != nullptr ? *build.toolchain : judge::Toolchain{}).reserved_megabytes;
  if (*cap < needed * kMegabyte &&
      may_have_been_refused(job, result, judge::read_crash(result.errors, build.copy))) {
    blame_any_address_cap(errors);
  }
}

// A run that failed before any line of its own is the machine's fault if an empty program fails
// too.
void blame_machine_for_start(platform::Job job, const platform::JobResult& result,
                             const Build& build, const MemoryPlan& memory,
                             platform::Supervisor& supervisor) {
  if (build.control.empty() || result.succeeded() || result.stop == Stop::abandoned ||
      judge::read_crash(result.errors, build.copy).line > 0) {
    return;
  }
  // Where addresses are too random for AddressSanitizer, only some of its starts fail.
  if (build.mode == judge::BuildMode::sanitized &&
      (contains(result.errors, "Shadow memory range interleaves") ||
       contains(result.errors, "DEADLYSIGNAL\nAddressSanitizer:DEADLYSIGNAL\nAddressSanitizer:"))) {
    throw could_not_run(result);
  }
  job.command = memory.filled_in(build.control);
  job.caps.cpu_seconds = job.caps.busy_or_idle_seconds = 5;
  job.caps.wall_seconds = platform::Caps{}.wall_seconds;
  const platform::JobResult empty = supervisor.run(job);
  if (empty.succeeded() || empty.stop == Stop::out_of_memory) return;
  blame_any_address_cap(empty.output + empty.errors);
  throw could_not_run(empty);
}

Ending ending_of(const platform::JobResult& result, const judge::Crash& crash,
                 const MemoryPlan& memory) {
  if (result.stop == Stop::abandoned) return Ending::abandoned;
  if (result.stop == Stop::too_much_output || wrote_too_large_a_file(result)) {
    return Ending::too_much_output;
  }
  const std::int64_t most = memory.most + (result.succeeded() ? 0 : memory.headroom);
  if (result.stop == Stop::out_of_memory || result.peak_bytes > most * kMegabyte ||
      kind_of(crash) == judge::CrashKind::out_of_memory) {
    return Ending::out_of_memory;
  }
  if (result.stop == Stop::out_of_time) return Ending::out_of_time;
  return result.stop == Stop::signalled ? Ending::signalled : Ending::exited;
}

judge::Outcome outcome_of(platform::JobResult result, const Build& build,
                          const MemoryPlan& memory) {
  judge::Outcome outcome{.cpu_time = Seconds(result.cpu_seconds),
                         .idle_time = Seconds(result.idle_seconds)};
  if (!result.succeeded()) outcome.crash = judge::read_crash(result.errors, build.copy);
  outcome.crash.cause = build.in_users_terms(outcome.crash.cause);
  outcome.ending = ending_of(result, outcome.crash, memory);
  if (result.stop == Stop::exited) outcome.status = result.code;
  if (result.stop == Stop::signalled) outcome.signal = platform::signal_name(result.code);
  const int held = static_cast<int>((result.peak_bytes + kMegabyte - 1) / kMegabyte);
  outcome.megabytes = std::max(held - memory.uncharged, 1);
  if (memory.most_charged > 0 && outcome.ending != Ending::out_of_memory)
    outcome.megabytes = std::min(outcome.megabytes, memory.most_charged);
  outcome.output = std::move(result.output);
  outcome.errors = build.in_users_terms(std::move(result.errors));
  return outcome;
}

// One JVM serves every build, so a request starts with the folder and the main class. The harness
// keeps each job to its budget, and our clock is only for a JVM that is stuck.
platform::JobResult ask_java_harness(Resident& harness, platform::Job job, const Build& build,
                                     const judge::Run& run) {
  job.caps.wall_seconds = std::min(job.caps.wall_seconds, 20 * job.caps.cpu_seconds);
  platform::JobResult result = harness.ask(
      job, formatted("{}\n{}\n{}", build.folder.string(), run.arguments.at(0), run.input));
  blame_machine_if_due(job, result);
  return result;
}

}  // namespace

ProcessExecutor::ProcessExecutor(const std::atomic<bool>* cancel, const fs::path& cache)
    : cancel_(cancel),
      slots_(cancel, folder_.path()),
      compiler_(cancel, slots_, folder_.path(),
                BuildCache(cache.empty() ? cache : cache / "builds")),
      runs_(BuildCache(cache.empty() ? cache : cache / "runs")) {}

void ProcessExecutor::check_in() {
  if (cancel_ != nullptr && *cancel_) throw Cancelled();
}

judge::Program ProcessExecutor::build(const judge::Source& source) {
  if (source.driver) return judge::function::build_driven(*this, source);
  if (!source.command.empty() && !platform::find_program(source.command.front())) {
    throw error({"{0} was not found, or is not a program that can be run",
                 "{0} 명령을 찾을 수 없거나 실행할 수 없습니다"},
                printable(source.command.front()));
  }
  Build build = source.command.empty() ? compiler_.build(source)
                                       : Build{.program = {}, .command = source.command};
  const std::lock_guard lock(mutex_);
  build.program.handle = static_cast<int>(builds_.size());
  return builds_.emplace_back(std::move(build)).program;
}

const Build& ProcessExecutor::build_of(const judge::Program& program) {
  const std::lock_guard lock(mutex_);
  return builds_.at(program.handle);
}

judge::Outcome ProcessExecutor::run(const judge::Program& program, const judge::Run& run) {
  const Build& build = build_of(program);
  if (run.recall == judge::Recall::never || !build.key) return run_anew(build, run);
  check_in();
  return runs_.recall_or(*build.key, run, [&] { return run_anew(build, run); });
}

judge::Outcome ProcessExecutor::run_anew(const Build& build, const judge::Run& run) {
  const MemoryPlan memory(build, run);
  const Slots::Lease slot(slots_, run.alone);
  const bool is_java_harness = build.mode == judge::BuildMode::quick && build.toolchain->has_jvm;
  const fs::path work = is_java_harness ? slot->java_harness.folder() : slot->folder / "work";
  const double seconds = std::min(run.bounds.time.count(), 1e9);
  platform::Job job{.command = build.command,
                    .environment = environment_for(build.toolchain, work),
                    .input = (slot->folder / "input").string(),
                    .caps = {.cpu_seconds = seconds,
                             .busy_or_idle_seconds = seconds + 1,
                             .memory_bytes = (memory.most + memory.headroom) * kMegabyte,
                             .output_bytes = run.bounds.output_bytes,
                             .file_bytes = judge::kFileMegabytes * kMegabyte,
                             .stack_bytes = memory.stack * kMegabyte,
                             .wall_seconds = run.bounds.wait.count()}};
  if (build.toolchain != nullptr) {
    job.folder = work.string();
    job.caps.is_confined = build.needs_confining && confines();
    if (adaptation_of(*build.toolchain).copies_for_stack) job.copies = folder_.path().string();
    job.command = memory.filled_in(job.command);
  }
  if (is_java_harness)
    return outcome_of(ask_java_harness(slot->java_harness, job, build, run), build, memory);
  job.command.insert(job.command.end(), run.arguments.begin(), run.arguments.end());

  platform::make_empty_folder(work);
  platform::overwrite(job.input, run.input);
  for (const auto& [name, text] : run.files) {
    platform::make_folders((work / name).parent_path());
    platform::overwrite(work / name, text);
  }
  platform::JobResult result = slot->supervisor.run(job, run.abandon);
  blame_address_cap_if_due(job, result, build, memory);
  blame_machine_if_due(job, result);
  blame_machine_for_start(job, result, build, memory, slot->supervisor);
  judge::Outcome outcome = outcome_of(std::move(result), build, memory);
  if (std::error_code code;
      !run.report_file.empty() && fs::is_regular_file(work / run.report_file, code))
    outcome.report =
        platform::InputFile((work / run.report_file).string()).read_all(job.caps.file_bytes);
  return outcome;
}

void ProcessExecutor::for_each(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::once_flag has_failed;
  std::exception_ptr failure;
  const auto take_turns = [&] {
    try {
      for (std::size_t index = 0; (index = next++) < count;) work(index);
    } catch (...) {
      next = count;
      std::call_once(has_failed, [&] { failure = std::current_exception(); });
    }
  };
  {
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min<std::size_t>(count, width()))
      others.emplace_back(take_turns);
    take_turns();
  }
  if (failure) std::rethrow_exception(failure);
}

std::shared_ptr<void> ProcessExecutor::start_beside(const std::function<void()>& work) {
  return width() > 1 ? std::make_shared<std::jthread>(work) : nullptr;
}

}  // namespace gridmax::host
