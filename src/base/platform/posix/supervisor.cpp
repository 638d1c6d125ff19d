#include "base/platform/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <type_traits>

#include "base/platform/descriptor.hpp"
#include "base/platform/interrupt.hpp"
#include "base/platform/posix/watch.hpp"

namespace gridmax::platform {
namespace {

/// What each message to the helper starts with. One that abandons a job may come too late.
enum class Request : char { run, abandon };

Text helper_name() { return {"the process that runs solutions", "풀이를 실행하는 프로세스"}; }

/// One end of the socket between the two processes. Its members move data one way, so a single
/// description of each message serves for both sending and receiving.
class Wire {
 public:
  enum Way { sending, receiving };

  Wire(int socket, Way way) : socket_(socket), way_(way) {}

  void carry(Request& request) { carry_bytes(reinterpret_cast<char*>(&request), 1); }
  void carry(Job& job) { carry_all(job.command, job.environment, job.folder, job.input, job.caps); }
  void carry(JobResult& result) {
    carry_all(static_cast<Usage&>(result), result.output, result.errors);
  }

 private:
  template <class... Parts>
  void carry_all(Parts&... parts) {
    (carry(parts), ...);
  }

  template <class Part>
  void carry(Part& part) {
    if constexpr (std::is_trivially_copyable_v<Part>) {
      carry_bytes(reinterpret_cast<char*>(&part), sizeof part);
    } else {
      std::size_t size = part.size();
      carry(size);
      part.resize(size);
      if constexpr (std::is_same_v<Part, std::string>) {
        carry_bytes(part.data(), size);
      } else {
        for (auto& item : part) carry(item);
      }
    }
  }

  void carry_bytes(char* bytes, std::size_t size) const {
    while (size > 0) {
      const ssize_t count = way_ == sending ? ::send(socket_, bytes, size, MSG_NOSIGNAL)
                                            : ::recv(socket_, bytes, size, 0);
      if (count < 0 && errno == EINTR) continue;
      if (count <= 0) throw SystemError(helper_name(), {"lost", "사라졌습니다"}, ECHILD);
      bytes += count;
      size -= static_cast<std::size_t>(count);
    }
  }

  int socket_;
  Way way_;
};

// Leaves the helper with nothing of ours but the channel, whose new number is returned.
int detach(int channel) {
  constexpr int kChannel = 3;
  constexpr int kMostDescriptors = 1024;
  ::setsid();  // Ctrl-C then reaches only the owner, and no job can take the terminal
  ::dup2(channel, kChannel);
  ::fcntl(kChannel, F_SETFD, FD_CLOEXEC);
  const int nothing = ::open("/dev/null", O_RDWR);
  for (int number = 0; number < kChannel; ++number) ::dup2(nothing, number);
  for (int number = kChannel + 1; number < kMostDescriptors; ++number) ::close(number);
  return kChannel;
}

[[noreturn]] void serve(int channel) {
  prepare_to_watch();
  try {
    while (true) {
      Request request{};
      Wire(channel, Wire::receiving).carry(request);
      if (request == Request::abandon) continue;
      Job job;
      Wire(channel, Wire::receiving).carry(job);
      JobResult result = watch(job, channel);
      Wire(channel, Wire::sending).carry(result);
    }
  } catch (...) {
    ::_exit(0);  // the owner has gone; its destructors must not run here too
  }
}

}  // namespace

// The process that starts the jobs. It is forked while we are small, and outlives us to end them.
struct Supervisor::Helper {
  Descriptor channel;
  pid_t id = -1;
};

Supervisor::Supervisor(const std::atomic<bool>* cancel)
    : cancel_(cancel), helper_(std::make_unique<Helper>()) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    throw SystemError(helper_name(), kCannotStart, errno);
  }
  helper_->channel = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  ::fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  helper_->id = ::fork();
  if (helper_->id < 0) throw SystemError(helper_name(), kCannotStart, errno);
  if (helper_->id == 0) {
    helper_->channel.close();
    serve(detach(far_end.number()));
  }
}

Supervisor::~Supervisor() {
  ::shutdown(helper_->channel.number(), SHUT_RDWR);
  while (::waitpid(helper_->id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

JobResult Supervisor::run(const Job& job, const std::atomic<bool>* abandon) {
  constexpr int kMillisecondsBetweenChecks = 20;
  const auto is_set = [](const std::atomic<bool>* flag) { return flag != nullptr && *flag; };
  if (is_set(cancel_)) throw Cancelled();
  Wire sender(helper_->channel.number(), Wire::sending);
  Request request = Request::run;
  Job copy = job;
  sender.carry(request);
  sender.carry(copy);
  for (pollfd reply{helper_->channel.number(), POLLIN, 0};
       ::poll(&reply, 1, kMillisecondsBetweenChecks) <= 0;) {
    if (!is_set(cancel_) && !is_set(abandon)) continue;
    request = Request::abandon;
    sender.carry(request);
    break;
  }

  JobResult result;
  Wire(helper_->channel.number(), Wire::receiving).carry(result);
  if (is_set(cancel_)) throw Cancelled();
  if (result.stop == Stop::never_started) {
    throw SystemError(job.command.front(), kCannotStart, result.code);
  }
  return result;
}

}  // namespace gridmax::platform
