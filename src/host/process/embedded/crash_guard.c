// Linked with a solution on Windows, so that a crash ends it at once, with the exception as its
// status. The runtime's own handlers may overflow a full stack again, and lose that. It declares
// what it needs, since windows.h would double the time of a build.

#ifdef __cplusplus
extern "C" {
#endif

struct Exception {
  const unsigned* code;
};
typedef long(__stdcall* Handler)(struct Exception*);

__declspec(dllimport) void* __stdcall AddVectoredExceptionHandler(unsigned is_first,
                                                                  Handler handler);
__declspec(dllimport) void* __stdcall GetCurrentProcess(void);
__declspec(dllimport) int __stdcall TerminateProcess(void* process, unsigned status);

static long __stdcall end_if_fatal(struct Exception* exception) {
  const unsigned code = *exception->code;
  const unsigned access_violation = 0xC0000005;
  const unsigned division_by_zero = 0xC0000094;
  const unsigned stack_overflow = 0xC00000FD;
  if (code == access_violation || code == division_by_zero || code == stack_overflow) {
    TerminateProcess(GetCurrentProcess(), code);
  }
  return 0;
}

__attribute__((constructor(101))) static void guard(void) {
  AddVectoredExceptionHandler(0, end_if_fatal);
}

#ifdef __cplusplus
}
#endif
