#pragma once

#include <functional>
#include <span>

#include "judge/input/cut.hpp"

namespace gridmax::format {

/// Says which inputs are still of interest.
struct Predicate {
  enum class Reply { not_allowed, passes, still_fails };

  std::function<Reply(std::string input)> ask;
  std::function<bool()> is_spent;  ///< Its budget.
  bool has_validator = true;       ///< Without one, each input must conform to the samples.
  int runs_for_values = 100;       ///< Smaller values are only a nicety.
  /// If it is given, it is told of the next few inputs, on the guess that each of them passes. So
  /// it can try several at once. It returns how many it has dealt with.
  std::function<std::size_t(std::span<const std::string> inputs)> prepare{};
};

/// Asks about ever simpler inputs: shorter ones first, and then ones with smaller values. As in
/// Hypothesis, small passes run until none helps.
void reduce(const Format& format, Document document, const Predicate& predicate);

/// The input with each large dimension cut to this share.
std::optional<std::string> scaled(const Format& format, Document document, double share,
                                  Reindexing reindexing);

}  // namespace gridmax::format
