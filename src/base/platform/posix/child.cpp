#include "base/platform/posix/child.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "base/platform/posix/confinement.hpp"

namespace gridmax::platform {
namespace {

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) throw SystemError(Text{"a pipe", "파이프"}, kCannotOpen, errno);
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }

  Descriptor reading;
  Descriptor writing;
};

void limit(decltype(RLIMIT_CPU) resource, std::int64_t amount) {
  rlimit limits{};
  ::getrlimit(resource, &limits);
  limits.rlim_cur = std::min(static_cast<rlim_t>(amount), limits.rlim_max);
  ::setrlimit(resource, &limits);
}

void reset_signals() {
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

// Returns only if it fails.
void become(Job job, int output, int errors) {
  ::setpgid(0, 0);
  reset_signals();
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_CPU, static_cast<std::int64_t>(job.caps.cpu_seconds) + 2);
  limit(RLIMIT_FSIZE, job.caps.file_bytes);
  if (job.caps.stack_bytes > 0) limit(RLIMIT_STACK, job.caps.stack_bytes);

  const int input =
      ::open(job.input.empty() ? "/dev/null" : job.input.c_str(), O_RDONLY | O_CLOEXEC);
  if (input < 0 || (!job.folder.empty() && ::chdir(job.folder.c_str()) != 0)) return;
  ::dup2(input, STDIN_FILENO);
  ::dup2(output, STDOUT_FILENO);
  ::dup2(errors, STDERR_FILENO);
  for (std::string& setting : job.environment) {
    setting.find('=') == std::string::npos ? ::unsetenv(setting.c_str()) : ::putenv(setting.data());
  }
  std::vector<char*> words;
  for (std::string& word : job.command) words.push_back(word.data());
  words.push_back(nullptr);
  if (job.caps.is_confined && !confine_to(".")) return;
  ::execvp(words.front(), words.data());
}

}  // namespace

Child start(const Job& job) {
  Pipe output;
  Pipe errors;
  Pipe failure;  // closed, unwritten, by a successful exec
  const pid_t id = ::fork();
  if (id < 0) throw SystemError(job.command.front(), kCannotStart, errno);
  if (id == 0) {
    become(job, output.writing.number(), errors.writing.number());
    const int code = errno;
    ::_exit(::write(failure.writing.number(), &code, sizeof code) < 0 ? 126 : 127);
  }
  failure.writing.close();
  if (int code = 0; ::read(failure.reading.number(), &code, sizeof code) > 0) {
    ::waitpid(id, nullptr, 0);
    throw SystemError(job.command.front(), kCannotStart, code);
  }
  for (const Pipe* pipe : {&output, &errors}) ::fcntl(pipe->reading.number(), F_SETFL, O_NONBLOCK);
  return {id, std::move(output.reading), std::move(errors.reading)};
}

}  // namespace gridmax::platform
