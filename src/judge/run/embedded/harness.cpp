// Runs the program that it is linked with, once for each job, in a process that is split off before
// any of that program's code. harness.hpp has the protocol. The user's own compiler builds this, so
// it holds its two back ends itself.

#include <cstdio>
#include <cstdlib>

namespace {

enum Ending { finished, crashed, over_budget };
constexpr int kMostSwitches = 1 << 20;

/// What a job's process shares with this one.
struct Shared {
  long long steps;
  long long most_steps;
  long microseconds;
  long most_output;
};

Shared* shared;
bool* is_active_site;
bool* is_active_edit;

/// Sets `shared`. Returns whether this process was started for one job.
bool attach();
/// Returns true in the job's own process. In this one it waits, and gives the ending and the time.
bool run_job(FILE* request, Ending& ending, long& microseconds);
[[noreturn]] void end_over_budget();
FILE* new_file(const char* path);

}  // namespace

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace {

constexpr UINT kOverBudget = 0x0BAD0BAD;

bool attach() {
  const bool is_job = GetFileAttributesW(L".shared") != INVALID_FILE_ATTRIBUTES;
  HANDLE file = CreateFileW(L".shared", GENERIC_READ | GENERIC_WRITE,
                            FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS, 0, nullptr);
  HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READWRITE, 0, sizeof(Shared), nullptr);
  shared = static_cast<Shared*>(MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, 0));
  _setmode(1, _O_BINARY);
  return is_job;
}

bool run_job(FILE* /*request*/, Ending& ending, long& microseconds) {
  constexpr DWORD kMillisecondsToStart = 500;
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const auto open = [&](const wchar_t* name, DWORD access, DWORD creation) {
    return CreateFileW(name, access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, creation, 0,
                       nullptr);
  };
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = open(L".input", GENERIC_READ, OPEN_EXISTING);
  startup.hStdOutput = open(L".output", GENERIC_WRITE, CREATE_ALWAYS);
  startup.hStdError = open(L"NUL", GENERIC_WRITE, OPEN_EXISTING);
  PROCESS_INFORMATION job{};
  if (!CreateProcessW(nullptr, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                      &startup, &job))
    ExitProcess(1);
  if (WaitForSingleObject(job.hProcess, kMillisecondsToStart + shared->microseconds / 1000) != 0) {
    TerminateProcess(job.hProcess, kOverBudget);
    WaitForSingleObject(job.hProcess, INFINITE);
  }
  DWORD status = 0;
  GetExitCodeProcess(job.hProcess, &status);
  const bool floods =
      GetFileSize(startup.hStdOutput, nullptr) > static_cast<DWORD>(shared->most_output);
  ending = status == kOverBudget || floods ? over_budget : status == 0 ? finished : crashed;
  FILETIME unused, user{};
  GetProcessTimes(job.hProcess, &unused, &unused, &unused, &user);
  microseconds = user.dwLowDateTime / 10;
  CloseHandle(startup.hStdInput);
  CloseHandle(startup.hStdOutput);
  CloseHandle(startup.hStdError);
  CloseHandle(job.hThread);
  CloseHandle(job.hProcess);
  return false;
}

void end_over_budget() { ExitProcess(kOverBudget); }

FILE* new_file(const char* path) { return std::fopen(path, "wb"); }

}  // namespace
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace {

bool attach() {
  shared = static_cast<Shared*>(
      mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  return false;
}

// A file that is truncated and written again is flushed to the disk by some file systems.
FILE* new_file(const char* path) {
  unlink(path);
  return std::fopen(path, "wb");
}

bool run_job(FILE* request, Ending& ending, long& microseconds) {
  const pid_t child = fork();
  if (child == 0) {
    close(fileno(request));  // or its exit would move the place that the parent reads from
    dup2(open(".input", O_RDONLY), 0);
    dup2(fileno(new_file(".output")), 1);
    dup2(open("/dev/null", O_WRONLY), 2);
    const auto most_output = static_cast<rlim_t>(shared->most_output);
    const rlimit size{most_output, most_output};
    setrlimit(RLIMIT_FSIZE, &size);
    const itimerval timer{{0, 0}, {shared->microseconds / 1000000, shared->microseconds % 1000000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
    alarm(3 + shared->microseconds / 100000);  // only for one that sleeps
    return true;
  }
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  const bool is_over = signal == SIGPROF || signal == SIGALRM || signal == SIGXFSZ;
  ending = is_over ? over_budget : status == 0 ? finished : crashed;
  microseconds = usage.ru_utime.tv_sec * 1000000 + usage.ru_utime.tv_usec;
  return false;
}

void end_over_budget() {
  raise(SIGPROF);
  _exit(1);
}

}  // namespace
#endif

namespace {

// Copies a field of the request to a file, unless it repeats the last.
void take_field(FILE* request, const char* path) {
  if (getc(request) == '-') return static_cast<void>(getc(request));
  FILE* file = new_file(path);
  const auto value = [](int digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; };
  for (int high = 0; (high = getc(request)) >= '0';)
    putc(value(high) << 4 | value(getc(request)), file);
  std::fclose(file);
}

void switch_edits_on() {
  is_active_site = static_cast<bool*>(std::calloc(kMostSwitches, 1));
  is_active_edit = static_cast<bool*>(std::calloc(kMostSwitches, 1));
  FILE* variant = std::fopen(".variant", "r");
  for (int site = 0, edit = 0; std::fscanf(variant, "%d %d", &site, &edit) == 2;) {
    is_active_site[site] = is_active_edit[edit] = true;
  }
}

void report(Ending ending, long microseconds, FILE* replies) {
  std::fprintf(replies, "@gridmax %d %ld %lld x", ending, microseconds, shared->steps);
  FILE* output = std::fopen(".output", "rb");
  for (int byte = 0; ending == finished && (byte = getc(output)) != EOF;)
    std::fprintf(replies, "%02x", byte);
  std::fclose(output);
  std::fprintf(replies, "\n");
  std::fflush(replies);
}

// It returns, and so lets the program start, only in a job's process.
[[gnu::constructor(101)]] void serve() {
  if (attach()) return switch_edits_on();
  FILE* request = fdopen(dup(0), "r");
  FILE* replies = fdopen(dup(1), "w");
  while (std::fscanf(request, "%ld %lld %ld ", &shared->microseconds, &shared->most_steps,
                     &shared->most_output) == 3) {
    take_field(request, ".variant");
    take_field(request, ".input");
    shared->steps = 0;
    Ending ending = finished;
    long microseconds = 0;
    if (run_job(request, ending, microseconds)) return switch_edits_on();
    report(ending, microseconds, replies);
  }
  _exit(0);
}

}  // namespace

extern "C" bool gridmax_at(int site) {
  if (++shared->steps == shared->most_steps) end_over_budget();
  return is_active_site[site];
}

extern "C" bool gridmax_is(int edit) { return is_active_edit[edit]; }
