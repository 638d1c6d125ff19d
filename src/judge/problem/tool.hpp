#pragma once

#include "base/lazy.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::judge {

inline constexpr Bounds kToolBounds{Seconds(20), 2048, 256 * kMegabyte};

/// One of a problem's own programs, built when it is first needed. Copies share the build.
class Tool {
 public:
  explicit Tool(Source source);

  [[nodiscard]] const Source& source() const { return *source_; }
  /// Safe to print.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string stem() const;
  /// Null if it cannot be built.
  const Program* program(Executor& executor) const;
  /// Why it cannot.
  const Text& trouble(Executor& executor) const { return build_(executor).trouble; }
  /// The same, but nothing unless a build has been tried and has failed.
  [[nodiscard]] std::optional<Text> known_trouble() const;
  /// Throws Error if it cannot.
  const Program& required(Executor& executor) const;

 private:
  struct Build {
    std::optional<Program> program{};
    Text trouble{};
  };

  std::shared_ptr<const Source> source_;
  Lazy<Build, Executor&> build_;
};

/// Fit for a message, with the middle left out if it is long.
std::string on_one_line(std::string_view text, std::size_t bytes_at_each_end);
/// The gist of what a program said.
std::string first_words(const Outcome& outcome);
Text how_it_failed(const Outcome& outcome);

/// Throws Error if the build failed only for want of a library that other judges have.
void blame_missing_library(const Program& program);

}  // namespace gridmax::judge
