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
                    .threads = static_cast<int>(field(20)),
                    .born_at = field(22)};
}

// Of those to pass over, any that has gone is forgotten, since its number may be used again.
std::vector<Descendant> read_each_in(const fs::path& folder, std::set<pid_t>& passed_over) {
  std::vector<Descendant> all;
  std::set<pid_t> still_there;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const auto id = static_cast<pid_t>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
    if (id == 0 || still_there.insert(passed_over.extract(id)).inserted) continue;
    if (const auto process = read_process(entry->path())) all.push_back(*process);
  }
  passed_over = std::move(still_there);
  return all;
}

Descendant this_process() { return read_process("/proc/self").value_or(Descendant{}); }

}  // namespace

std::vector<Descendant> Family::members() {
  std::vector<Descendant> all = read_each_in("/proc", elders_);
  const std::int64_t own_birth = this_process().born_at;
  for (const Descendant& one : all) {
    if (one.born_at < own_birth) elders_.insert(one.id);
  }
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
  std::set<pid_t> none;
  const std::vector<Descendant> threads =
      read_each_in(formatted("/proc/{}/task", process.id), none);
  return std::any_of(threads.begin(), threads.end(),
                     [&](const Descendant& thread) { return thread.state == state; });
}

std::int64_t proportional_bytes(const Descendant& process) {
  constexpr std::string_view kField = "\nPss:";
  const std::string text = start_of(formatted("/proc/{}/smaps_rollup", process.id));
  const std::size_t at = text.find(kField);
  return at == std::string::npos ? 0 : 1024 * std::strtoll(&text[at + kField.size()], nullptr, 10);
}

std::int64_t own_resident_bytes() { return this_process().resident_bytes; }

}  // namespace gridmax::platform
