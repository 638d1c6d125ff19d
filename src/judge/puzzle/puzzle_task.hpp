#pragma once

#include "judge/problem/task.hpp"
#include "solve/cases/contest.hpp"

namespace gridmax::judge {

/// Each case of a PuzzleTask is one of these: its input as the rules see it.
struct Board : Case {
  cases::Table table{};
  Solution best{};
};

inline const Board& board_of(const Case& on) { return static_cast<const Board&>(on); }

inline constexpr cases::Rule kOutputRule{
    "output", {"It prints the answer and nothing else.", "답만 출력합니다."}};
inline constexpr cases::Rule kSpeedRule{
    "speed", {"It is in time on the largest boards.", "가장 큰 판에서도 시간 안에 끝납니다."}};

/// A built-in puzzle as a task: its generator gives the cases, and its solver the answers.
class PuzzleTask final : public Task {
 public:
  /// Throws InputError for a bad option or case, and cases::NotAContest.
  PuzzleTask(const Puzzle& puzzle, const Options& options);

  /// Null if `task` is no puzzle.
  static PuzzleTask* of(Task& task) { return dynamic_cast<PuzzleTask*>(&task); }

  [[nodiscard]] const cases::Contest& contest() const { return contest_; }
  [[nodiscard]] std::vector<cases::Rule> rules() const;
  /// Whether the plan has all the built-in boards, which between them need every rule.
  [[nodiscard]] bool has_whole_plan() const { return has_whole_plan_; }
  [[nodiscard]] SharedCase solved(cases::Table table, Text origin,
                                  Provenance provenance = Provenance::problem) const;

  [[nodiscard]] const Terms& terms() const override { return terms_; }
  [[nodiscard]] const std::vector<PlannedCase>& plan() const override { return plan_; }
  std::vector<PlannedCase> extra_cases(int series) override;
  SharedCase make_case(Executor& executor, std::string input, const Case& like) override;
  MadeCase given_case(Executor& executor, Case on) override;
  std::optional<format::Format> format_of(Executor& executor, const Case& on) override;
  bool are_varied(Executor& /*executor*/, std::span<const SharedCase> /*cases*/) override {
    return true;
  }
  Text why_not_at_limits(Executor& executor) override;
  [[nodiscard]] std::optional<Scene> picture(const Case& on, Language language) const override;

 private:
  [[nodiscard]] PlannedCase planned_board(Size size, std::function<cases::Table()> make,
                                          const Text& origin) const;
  [[nodiscard]] PlannedCase given(const cases::Table& table, const Text& origin) const;
  [[nodiscard]] PlannedCase generated(const Recipe& recipe) const;

  const Puzzle& puzzle_;
  cases::Contest contest_;
  Terms terms_;
  std::uint64_t seed_;
  int max_size_;
  const std::atomic<bool>* cancel_;
  std::vector<PlannedCase> plan_;
  bool has_whole_plan_ = false;
};

}  // namespace gridmax::judge
