#pragma once

#include "base/lazy.hpp"
#include "judge/input/grow.hpp"
#include "judge/problem/jury.hpp"

namespace gridmax::judge {

/// A problem from outside as a task. Its cases are the stored ones, the generated ones, and then
/// those that it grows from them.
class ProblemTask final : public Task {
 public:
  struct Choices {
    std::uint64_t seed = 1;
    bool grows = true;
    Jury::Limits limits;
  };

  /// Builds the problem's programs. Throws Error if they give no case.
  ProblemTask(ProblemSpec problem, Executor& executor, Choices choices);

  [[nodiscard]] Allowance allowance() const override { return problem_.allowance; }
  const std::vector<PlannedCase>& plan() override { return plan_; }
  std::vector<PlannedCase> spares(int series) override;
  SharedCase make_case(std::string input, const Text& origin) override;
  std::optional<Mismatch> mismatch(const Case& on, std::string_view output) override;
  bool vouches_for(const Case& on) override;
  std::optional<format::Format> format_of(const Case& on) override;
  std::vector<SharedCase> disputed_cases() override { return jury_.disputed_cases(); }
  std::vector<Text> take_warnings() override { return jury_.take_warnings(); }

 private:
  /// A case that the validator has accepted, but that has no answer yet.
  struct Draft {
    std::string input;
    std::string file;
    Text origin;
    ProblemSpec::Reader answer{};
    const ProblemSpec::StoredCase* like = nullptr;
  };
  using LazyDraft = Lazy<std::optional<Draft>>;

  void plan_stored_cases();
  void plan_generated_cases();
  void plan_grown_cases();
  LazyDraft generated(std::size_t generator, std::uint64_t number);
  std::optional<Draft> validated(Draft draft);
  PlannedCase planned(LazyDraft lazy, std::size_t earlier);
  SharedCase own_case(std::string input, const Text& origin, Maker maker);
  void drop(const std::string& file, const Text& origin, const Text& reason);
  format::Validator validator();
  /// Of the first few cases, those that are small.
  [[nodiscard]] std::vector<std::string_view> samples(std::size_t cases) const;

  ProblemSpec problem_;
  Choices choices_;
  Jury jury_;
  const ProblemSpec::StoredCase* model_;  // its flags go for cases that have none
  std::vector<std::size_t> seeded_;       // the generators that take a seed
  std::vector<LazyDraft> drafts_;
  std::vector<PlannedCase> plan_;
  std::vector<PlannedCase> generated_;
  Lazy<format::Format> format_;
  Lazy<std::vector<format::Blueprint>> blueprints_;
};

}  // namespace gridmax::judge
