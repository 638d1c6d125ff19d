// Counts where the program that it is linked with spends its time. See profile.cpp.

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#endif

enum { kMostLines = 1 << 16, kMillisecondsApart = 4 };

volatile int gridmax_line;
static int samples[kMostLines];
static int milliseconds_left;

// A signal handler may not call printf.
static void put_number(int number) {
  const char digit = (char)('0' + number % 10);
  number < 10 ? (void)!write(2, " ", 1) : put_number(number / 10);
  (void)!write(2, &digit, 1);
}

static void take_sample(int signal) {
  (void)signal;
  ++samples[gridmax_line % kMostLines];
  if ((milliseconds_left -= kMillisecondsApart) > 0) return;
  (void)!write(2, "\n@gridmax", 9);
  for (int line = 0; line < kMostLines; ++line) {
    if (samples[line] == 0) continue;
    put_number(line);
    put_number(samples[line]);
  }
  _exit(0);
}

#ifdef _WIN32
static DWORD WINAPI keep_sampling(void* unused) {
  (void)unused;
  for (DWORD due = GetTickCount();; Sleep(1)) {
    for (; (int)(GetTickCount() - due) > 0; due += kMillisecondsApart) take_sample(0);
  }
}

static void start_timer(void) { CreateThread(NULL, 0, keep_sampling, NULL, 0, NULL); }
#else
static void start_timer(void) {
  const struct itimerval timer = {{0, kMillisecondsApart * 1000}, {0, kMillisecondsApart * 1000}};
  signal(SIGPROF, take_sample);
  setitimer(ITIMER_PROF, &timer, NULL);
}
#endif

__attribute__((constructor)) static void start_sampling(void) {
  if (fscanf(fopen(".time", "r"), "%d", &milliseconds_left) == 1) start_timer();
}
