#include "base/platform/interrupt.hpp"

#include "base/platform/windows/win32.hpp"

namespace gridmax::platform {
namespace {

std::atomic<bool> interrupted = false;  // a handler can reach nothing but a global

// It runs on a thread of its own.
BOOL WINAPI on_interrupt(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  interrupted = true;
  ::CancelIoEx(::GetStdHandle(STD_INPUT_HANDLE), nullptr);
  return TRUE;
}

// The process is ended as soon as this returns, so it waits for the main thread to tidy up.
BOOL WINAPI on_termination(DWORD event) {
  if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) return FALSE;
  interrupted = true;
  ::Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void catch_interrupts() { ::SetConsoleCtrlHandler(on_interrupt, TRUE); }
void catch_terminations() { ::SetConsoleCtrlHandler(on_termination, TRUE); }

const std::atomic<bool>& interrupt_flag() { return interrupted; }

}  // namespace gridmax::platform
