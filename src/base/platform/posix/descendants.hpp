#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <vector>

// These read /proc. Without it they find nothing: the wall clock stands in for idle time, and
// memory is checked only when a job ends.
namespace gridmax::platform {

struct Descendant {
  pid_t id = 0;
  pid_t parent = 0;
  double cpu_seconds = 0;  ///< With the children that it has waited for.
  std::int64_t resident_bytes = 0;
  char state = 0;  ///< Of its first thread, as proc(5) spells it.
  int threads = 0;
  std::int64_t born_at = 0;  ///< In ticks since the machine started.
};

/// This process's children, their children, and so on. A machine has hundreds of processes, so
/// those that are older than this one are read only the first time.
class Family {
 public:
  std::vector<Descendant> members();

 private:
  std::set<pid_t> elders_;
};

/// Whether one of its threads is in `state`: R for running or ready to, D for waiting for a disk.
bool has_thread_in(const Descendant& process, char state);

/// Its resident bytes, with each shared page divided among those who share it.
std::int64_t proportional_bytes(const Descendant& process);

std::int64_t own_resident_bytes();

}  // namespace gridmax::platform
