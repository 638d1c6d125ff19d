#pragma once

#include "arguments.hpp"
#include "gridmax/problem.hpp"

namespace gridmax::cli {

/// The last failing input of one source on one problem, in the cache. One that cannot be read or
/// written is as good as none.
class Memory {
 public:
  Memory(const Arguments& arguments, const judge::Problem& problem,
         const std::filesystem::path& source);

  /// Nothing if this run's flags would have kept that input from being made.
  [[nodiscard]] std::optional<judge::LastFailure> recall() const;
  /// Keeps the report's failure, or forgets the last one once the solution is accepted.
  void note(const judge::Report& report) const;

 private:
  std::filesystem::path file_;
  std::string grounds_;
  bool grows_;
};

}  // namespace gridmax::cli
