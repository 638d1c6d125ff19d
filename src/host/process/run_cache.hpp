#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "host/process/build_cache.hpp"

namespace gridmax::host {

/// What compiled programs printed in earlier tests, so that a retry need not run a problem's
/// validator and references again. It is safe across threads.
class RunCache {
 public:
  explicit RunCache(BuildCache store) : store_(std::move(store)) {}
  RunCache(const RunCache&) = delete;
  RunCache& operator=(const RunCache&) = delete;
  /// Saves the runs that were kept.
  ~RunCache();

  /// `build` is the program's key in the cache of builds. Nothing is recalled until one run that
  /// was kept has been made again, with the same output; with another, all that was kept is lost.
  /// Only a clean success is kept, since a failure may be the machine's.
  judge::Outcome recall_or(const std::string& build, const judge::Run& run,
                           const std::function<judge::Outcome()>& run_anew);

 private:
  using Records = std::map<std::string, std::string>;  // by a digest of the run
  struct History {
    Records used{};    // in this test, and so the last to be dropped
    Records unused{};  // so far
    bool has_changed = false;
    bool is_confirmed = false;
    bool is_refuted = false;

    std::optional<judge::Outcome> use(const std::string& run);
    void keep(const std::string& run, const judge::Outcome& outcome);
  };

  History& history_of(const std::string& build);
  void save(const std::string& build, const History& history) const;

  BuildCache store_;
  std::mutex mutex_;  // guards the next
  std::map<std::string, History> histories_;
};

}  // namespace gridmax::host
