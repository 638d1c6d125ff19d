#pragma once

#include "command.hpp"
#include "console.hpp"
#include "gridmax/catalog.hpp"

namespace gridmax::cli {

Flags search_flags();

/// The options of one search, which shows its progress and can be stopped with Ctrl-C.
class WatchedSearch {
 public:
  WatchedSearch(const Puzzle& puzzle, const Arguments& arguments);

  [[nodiscard]] const Options& options() const { return options_; }
  /// Clears the progress line, and says so if the result is not proven.
  void finish(const Solution& solution);

 private:
  void show(const Progress& progress);

  bool always_finishes_;
  Options options_;
  StatusLine status_;
  bool has_advised_ = false;
};

}  // namespace gridmax::cli
