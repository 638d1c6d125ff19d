// Tells the line at which the program that it is linked with asks for too much memory. See
// profile.cpp.

#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <new>

volatile int gridmax_line;

static long number_in(const char* path) {
  long number = 0;
  FILE* file = std::fopen(path, "r");
  if (file == nullptr || std::fscanf(file, "%ld", &number) != 1) _exit(0);
  return number;
}

__attribute__((constructor)) static void lower_the_ceiling() {
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  limit.rlim_cur = number_in("/proc/self/statm") * getpagesize() + (number_in(".megabytes") << 20);
  setrlimit(RLIMIT_AS, &limit);
  std::set_new_handler([] {
    std::fprintf(stderr, "\n@gridmax %d\n", gridmax_line);
    _exit(0);
  });
}
