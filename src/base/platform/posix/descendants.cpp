#include "base/platform/posix/descendants.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <optional>

#include "base/formatted.hpp"
#include "base/platform/descriptor.hpp"
#include "base/text.hpp"

namespace gridmax::platform {
namespace {

namespace fs = std::filesystem;

// Empty if the process has gone.
std::string start_of(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> text{};
  const ssize_t count = ::read(file.number(), text.data(), text.size());
  return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

std::optional<Descendant> read_process(const fs::path& folder) {
  // Fields are numbered as in proc(5). The second is a name in brackets, which may hold anything.
  const std::string line = start_of(folder / "stat");
  const auto fields = split(std::string_view(line).substr(line.rfind(')') + 1), ' ');
  if (fields.size() < 23) return std::nullopt;
  const auto field = [&](int number) {
    return std::strtoll(fields[number - 2].data(), nullptr, 10);
  };
  const auto ticks = static_cast<double>(field(14) + field(15) + field(16) + field(17));
  return Descendant{.id = static_cast<pid_t>(std::strtol(line.c_str(), nullptr, 10)),
                    .parent = static_cast<pid_t>(field(4)),
                    .cpu_seconds = ticks / static_cast<double>(::sysconf(_SC_CLK_TCK)),
                    .resident_bytes = field(24) * ::sysconf(_SC_PAGESIZE),
                    .state = fields[1].front(),
                    .threads = static_cast<int>(field(20))};
}

std::vector<Descendant> read_each_in(const fs::path& folder) {
  std::vector<Descendant> all;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (!is_digit(entry->path().filename().native().front())) continue;
    if (const auto process = read_process(entry->path())) all.push_back(*process);
  }
  return all;
}

}  // namespace

std::vector<Descendant> descendants() {
  std::vector<Descendant> all = read_each_in("/proc");
  // The family gathers at the front, a generation at a time.
  const auto gather = [&](auto from, pid_t parent) {
    return std::partition(from, all.end(), [&](const auto& one) { return one.parent == parent; });
  };
  auto strangers = gather(all.begin(), ::getpid());
  for (auto member = all.begin(); member != strangers; ++member) {
    strangers = gather(strangers, member->id);
  }
  all.erase(strangers, all.end());
  return all;
}

bool has_thread_in(const Descendant& process, char state) {
  if (process.state == state || process.threads <= 1) return process.state == state;
  const std::vector<Descendant> threads = read_each_in(formatted("/proc/{}/task", process.id));
  return std::any_of(threads.begin(), threads.end(),
                     [&](const Descendant& thread) { return thread.state == state; });
}

std::int64_t proportional_bytes(const Descendant& process) {
  constexpr std::string_view kField = "\nPss:";
  const std::string text = start_of(formatted("/proc/{}/smaps_rollup", process.id));
  const std::size_t at = text.find(kField);
  return at == std::string::npos ? 0 : 1024 * std::strtoll(&text[at + kField.size()], nullptr, 10);
}

std::int64_t own_resident_bytes() {
  return read_process("/proc/self").value_or(Descendant{}).resident_bytes;
}

}  // namespace gridmax::platform
