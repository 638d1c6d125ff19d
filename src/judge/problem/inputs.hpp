#pragma once

#include <deque>
#include <set>

#include "judge/input/grow.hpp"
#include "judge/limits/generator.hpp"
#include "judge/problem/problem_spec.hpp"
#include "judge/problem/tool.hpp"

namespace gridmax::judge {

/// An input that the validators accept, which may have no answer yet; or else why there is none.
using Draft = Lazy<MadeCase, Executor&>;

/// Where a problem's inputs come from: its files, its generators and its limits, by way of its
/// validators. It is safe across threads.
class Inputs {
 public:
  Inputs(const ProblemSpec& spec, std::uint64_t seed);

  [[nodiscard]] std::vector<Tool> seeded_generators() const;
  [[nodiscard]] const std::vector<Tool>& validators() const { return validators_; }
  [[nodiscard]] bool has_validator() const {
    return (!validators_.empty() && !spec_.lacks_a_validator) ||
           spec_.limits_standing >= ProblemSpec::Standing::stated;
  }
  [[nodiscard]] bool has_limits() const { return from_limits_.has_value(); }
  [[nodiscard]] bool has_seeds() const { return !seeded_.empty(); }
  /// For cases that have none of their own.
  [[nodiscard]] CaseSettings usual_settings() const;

  /// The stored ones, then the seeded ones, and then those of generators that write one large case.
  [[nodiscard]] const std::vector<Draft>& drafts() const { return drafts_; }
  [[nodiscard]] bool is_fixed(std::size_t draft) const { return draft >= first_fixed_; }
  /// One of those, or null if an earlier seed gave the same input.
  [[nodiscard]] Draft distinct(std::size_t draft) const;
  /// One more, from the generators that take a seed. They take turns.
  Draft seeded(std::size_t turn, std::uint64_t number);
  /// Those that the limits give, the smallest first. Each is unlike those before it, or is null.
  [[nodiscard]] const std::vector<Draft>& made() const { return made_; }
  [[nodiscard]] const constraints::Recipe& recipe(std::size_t made) const { return recipes_[made]; }
  /// One more small one.
  [[nodiscard]] Draft made_small(std::uint64_t number) const;
  /// Of the stored inputs and so many more, those that are small.
  std::vector<std::string_view> samples(Executor& executor, std::size_t more,
                                        bool wants_drafted = true) const;

  /// What a validator says against the input, if one refuses it.
  std::optional<std::string> objection(Executor& executor, const Case& on) const;
  /// The same with the usual settings. It remembers each ruling.
  std::optional<std::string> usual_objection(Executor& executor, const std::string& input) const;
  /// A verdict never rests on the cache: where a ruling came from there, it is asked for again.
  std::optional<Fault> doubt_ruling(Executor& executor, const Case& on) const;

 private:
  void plan_from_limits(std::uint64_t seed);
  [[nodiscard]] Draft made_by(const constraints::Recipe& recipe) const;
  Draft generated(std::size_t generator, std::uint64_t seed);
  std::optional<std::pair<const Tool*, Outcome>> refusal(Executor& executor, const Case& on,
                                                         Recall recall = Recall::allowed) const;
  MadeCase validated(Executor& executor, Case on, const std::string& file) const;

  const ProblemSpec& spec_;
  std::uint64_t first_seed_;
  std::vector<Tool> generators_;
  std::vector<Tool> validators_;
  std::deque<std::atomic<int>> seconds_wasted_;  // by each generator
  std::vector<std::size_t> seeded_;              // the generators that take a seed
  std::vector<Draft> drafts_;
  std::size_t first_fixed_ = 0;
  std::optional<constraints::Generator> from_limits_;
  std::vector<constraints::Recipe> recipes_;
  std::vector<Draft> made_;
  mutable std::mutex mutex_;                                             // guards the members below
  mutable std::map<std::uint64_t, std::optional<std::string>> rulings_;  // by each input's hash
  mutable std::set<std::uint64_t> recalled_;  // inputs that the cache let in
};

}  // namespace gridmax::judge
