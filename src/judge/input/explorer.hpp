#pragma once

#include <set>

#include "judge/input/grow.hpp"
#include "judge/input/limit_search.hpp"
#include "judge/input/sizes.hpp"

namespace gridmax::format {

/// Asks the validator how far values and sizes may go, showing it about `most_bytes` in all.
class Explorer {
 public:
  using Reach = Growth::Reach;

  Explorer(const Format& format, Blueprint small, const Validator& objects, std::int64_t most_bytes)
      : format_(format), objects_(objects), bytes_left_(most_bytes), small_(std::move(small)) {}

  /// As `find_ranges`.
  std::optional<Blueprint> ranges();

  /// A small input in which each of a grid's values but the commonest comes as seldom as it may.
  std::optional<Blueprint> with_least_quotas();
  void raise_quotas(Blueprint& blueprint);

  bool pin_if_allowed(Blueprint& blueprint, int id, std::int64_t value);
  /// A size that was always odd stays so.
  void set_size(Blueprint& blueprint, int id, std::int64_t size) const;
  /// It notes whether what stopped the size was its own limit. testlib's objections say so.
  void raise(Blueprint& blueprint, int id);
  /// All sizes but the counts of tests go up as one, and then each as far as it still can.
  Blueprint raised_together(Blueprint blueprint);

  /// Of all that has been raised so far.
  [[nodiscard]] Reach reach() const { return reach_; }
  /// The one that the validator last accepted.
  [[nodiscard]] Style surest_style() const { return styles_.front(); }
  /// Counts of tests, which only the validator or our own cap may bound.
  [[nodiscard]] const std::set<int>& loose_counts() const { return loose_counts_; }

 private:
  bool is_allowed(Blueprint blueprint, const std::vector<int>& in_question = {});
  Limit highest(const std::vector<std::int64_t>& rungs,
                const std::function<bool(std::int64_t)>& holds, std::size_t stride = 1000);
  bool find_start();
  [[nodiscard]] bool needs_patterns() const;
  void relax(int id);
  [[nodiscard]] bool has_far_limit(int id, std::int64_t farthest) const;
  void widen(int id);
  void lengthen_distinct_words(Blueprint& blueprint);
  Limit raise_as_one(Blueprint& blueprint, const std::vector<int>& ids);
  Limit raise_past_habits(Blueprint& blueprint, int id);

  const Format& format_;
  const Validator& objects_;
  std::int64_t bytes_left_;
  Blueprint small_;  // sizes like the samples', with the widest ranges that are known
  Sizes sizes_ = sizes_of(format_);
  std::set<int> loose_counts_;
  std::array<Style, 6> styles_{Style::random, Style::usual, Style::copied,
                               Style::low,    Style::high,  Style::rising};
  std::optional<std::string> objection_;       // the latest
  std::vector<std::string> other_objections_;  // to the same sizes, in other styles
  Reach reach_ = Reach::limits;
};

}  // namespace gridmax::format
