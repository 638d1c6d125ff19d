#include "base/platform/interrupt.hpp"

#include <csignal>

namespace gridmax::platform {
namespace {

std::atomic<bool> interrupted = false;  // a signal handler can reach nothing but a global

void catch_signal(int signal) {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  ::sigaction(signal, &action, nullptr);
}

}  // namespace

void catch_interrupts() {
  catch_signal(SIGINT);
  std::signal(SIGXFSZ, SIG_IGN);  // a file that grows too large is then a failed write
}

void catch_terminations() {
  catch_signal(SIGTERM);
  catch_signal(SIGHUP);
  // A closed pipe is then a failed write, after which all is tidied. A handler is not inherited.
  std::signal(SIGPIPE, [](int /*signal*/) {});
}

const std::atomic<bool>& interrupt_flag() { return interrupted; }

}  // namespace gridmax::platform
