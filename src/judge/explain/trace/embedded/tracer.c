// Prints the steps of the program that it is linked with among its output. See recording.cpp.
// It is built as the solution's language.

#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

enum { kResumeAt = 987654321, kPauseAt = 998877665, kMostLetters = 160, kMostProbes = 1 << 15 };

static long long count = -1;
static int depth;
static int is_on = 1;
static int letters;  // of the value that is being shown

static void open_event(char kind) {
#ifdef __cplusplus
  static const std::ios_base::Init streams;  // a step may come before main
  std::cout.flush();
#endif
  printf("\036%c", kind);
  letters = 0;
}

int gridmax_close(void) {
  printf("%s\037", letters > kMostLetters ? "..." : "");
  fflush(stdout);
  return 1;
}

static int emit(char kind, long long number) {
  open_event(kind);
  printf("%lld %d", number, depth);
  return gridmax_close();
}

int gridmax_step(int probe) {
  static char hits[kMostProbes];
  if (kResumeAt == -1) return is_on = hits[probe] < 2 && ++hits[probe] && !emit('C', probe);
  ++count;
  is_on = count < 2000 || (count >= kResumeAt && count < kPauseAt);
  if (!is_on && count % 1000 == 0) emit('T', count);
  return is_on && emit('S', probe);
}

int gridmax_after(int probe) { return is_on && emit('A', probe); }

int gridmax_end(int was_on) {
  (void)was_on;
  return 1;
}

// The harness has written the variant to a file.
int gridmax_test(int probe, int holds) {
  static int left = -1;
  if (left == -1) {
    FILE* variant = fopen(".variant", "r");
    if (!variant || fscanf(variant, "%*d %d", &left) != 1) left = 0;
  }
  return left > 0 && --left == 0 && emit('F', probe) ? !holds : holds;
}

char gridmax_enter(void) { return (char)++depth; }

void gridmax_leave(const char* frame) {
  (void)frame;
  --depth;
}

int gridmax_open(void) {
  open_event('V');
  return 1;
}

// Returns whether there is room for more.
int gridmax_put(const char* text) {
  for (; *text != 0 && letters++ < kMostLetters; ++text) putchar(*text);
  return letters <= kMostLetters;
}

int gridmax_put_whole(int unused, long long value) {
  char text[32];
  (void)unused;
  snprintf(text, sizeof text, "%lld", value);
  return gridmax_put(text);
}

int gridmax_put_unsigned(int unused, unsigned long long value) {
  char text[32];
  (void)unused;
  snprintf(text, sizeof text, "%llu", value);
  return gridmax_put(text);
}

int gridmax_put_real(int unused, double value) {
  char text[32];
  (void)unused;
  snprintf(text, sizeof text, "%.17g", value);
  return gridmax_put(text);
}

static int put_letter(char letter) {
  char text[8];
  const int code = (unsigned char)letter;
  if (code == '\n') return gridmax_put("\\n");
  snprintf(text, sizeof text, code < ' ' || code > '~' ? "\\x%02x" : "%c", code);
  return gridmax_put(text);
}

int gridmax_put_char(int unused, char value) {
  (void)unused;
  return gridmax_put("'") && put_letter(value) && gridmax_put("'");
}

int gridmax_put_text(int unused, const char* text) {
  (void)unused;
  if (!text) return gridmax_put("NULL");
  for (gridmax_put("\""); *text != 0 && put_letter(*text);) ++text;
  return gridmax_put("\"");
}

int gridmax_put_other(int unused, ...) {
  (void)unused;
  return gridmax_put("?");
}
