#include "host/process/address_cap.hpp"

#include <algorithm>
#include <array>

#include "base/platform/job.hpp"
#include "base/refuse.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::host {

bool tells_of_refused_addresses(std::string_view said) {
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"can't start new thread", "native thread", "failed to spawn thread", "pthread_create",
       "uv_thread_create", "failed to create new OS thread", "Resource temporarily unavailable",
       "failed to map segment", "Cannot allocate memory", "ailed to reserve", "Could not reserve",
       "Error occurred during initialization of VM", "insufficient memory for the Java Runtime",
       "Failed to create CoreCLR"});
  return std::any_of(kSigns.begin(), kSigns.end(),
                     [&](std::string_view sign) { return contains(said, sign); });
}

void blame_any_address_cap(std::string_view said) {
  constexpr std::size_t kMostLines = 8;
  const auto cap = platform::most_address_bytes();
  if (!cap) return;
  // A runtime gives the cause first, and then pages of its own stack.
  auto lines = split(trimmed(said), '\n');
  lines.resize(std::min(lines.size(), kMostLines));
  std::string quoted;
  for (const std::string_view line : lines) {
    if (!line.empty()) quoted.append("\n").append(printable(line.substr(0, 200)));
  }
  throw error({"the program cannot be judged here: this machine caps a process's addresses at {0} "
               "MB, too few for its language and its memory limit. Raise the cap (ulimit -v, "
               "ulimit -d).{1}",
               "이 컴퓨터가 프로세스의 주소 공간을 {0} MB로 제한해서 채점할 수 없습니다. 이 언어와 "
               "메모리 제한에는 더 많이 필요합니다. ulimit -v, ulimit -d 값을 올리세요.{1}"},
              *cap / judge::kMegabyte, quoted);
}

}  // namespace gridmax::host
