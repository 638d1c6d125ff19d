#pragma once

#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "base/platform/job.hpp"
#include "host/process/build_cache.hpp"
#include "host/process/command_line.hpp"
#include "host/process/slots.hpp"

namespace gridmax::host {

inline constexpr std::string_view kTestlib = "testlib.h";

/// A header that takes longer to compile than most programs that start with it.
struct HeavyHeader {
  std::string_view name;
  judge::Source source;    ///< It includes the header, and nothing else.
  std::string key;         ///< All that its build depends on.
  bool is_forced = false;  ///< The source does not start with it, so a flag puts it first.
};

/// The one that the source starts with, or that a study's build may start with, if it has a key.
std::optional<HeavyHeader> heavy_header_of(
    const judge::Source& source,
    const std::function<std::optional<std::string>(const judge::Source&)>& key_for);

/// Whether a compiler's errors may come from a precompiled header that is damaged or met twice.
bool tells_of_a_bad_header(std::string_view errors);

/// Keeps heavy headers precompiled in the cache, for every problem. It is safe across threads.
class PrecompiledHeaders {
 public:
  PrecompiledHeaders(Slots& slots, const BuildCache& cache) : slots_(slots), cache_(cache) {}

  /// They go before any other folder to include from. None if the header is not precompiled.
  [[nodiscard]] Words flags_for(const HeavyHeader& header) const;
  /// Counts a build that went without, and tells whether enough have for precompiling to pay.
  bool is_due_after_build(const HeavyHeader& header);
  /// `job` has built a program from the one source `file`. If this fails, nothing is kept.
  /// Nothing waits for it but the destructor.
  void start_precompiling(const HeavyHeader& header, const platform::Job& job,
                          const std::string& file);

 private:
  void precompile(const HeavyHeader& header, platform::Job job, const std::string& file);

  Slots& slots_;
  const BuildCache& cache_;
  std::mutex mutex_;  // guards the counts in the cache, and the next
  std::map<std::string, std::future<void>> started_;  // by the header's key
};

}  // namespace gridmax::host
