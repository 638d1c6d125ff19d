// A wrong diagnosis is worse than none, so a mistake must explain every run that finished, and must
// be the only kind that does.

#include <set>

#include "judge/puzzle/explainers.hpp"
#include "judge/puzzle/puzzle_task.hpp"

namespace gridmax::judge {
namespace {

using cases::Mistake;

/// One style of program with a mistake.
struct Model {
  const Mistake* mistake;
  const Mistake::Model* answers;

  [[nodiscard]] bool may_err(const Board& board) const {
    return (*answers)(board.table) != std::vector{board.best.score};
  }
  [[nodiscard]] bool explains(const Trial& trial) const {
    return !trial.finished() || any((*answers)(board_of(*trial.on).table),
                                    [&](Score one) { return one == trial.answer; });
  }
};

// A mistake is slow to play out on larger boards.
bool is_quick_to_model(const Trial& trial) { return trial.on->size.tokens <= 200; }
bool is_wrong_answer(const Trial& trial) { return trial.verdict == Verdict::wrong_answer; }

class ModelSearch {
 public:
  ModelSearch(const Evidence& evidence, PuzzleTask& task)
      : runner_(evidence.runner),
        judgement_(evidence.judgement),
        boards_(task.extra_cases(0)),
        mistakes_(task.contest().mistakes()),
        trials_(evidence.independent_trials()) {
    for (const Mistake& mistake : mistakes_) {
      for (const Mistake::Model& answers : mistake.models)
        candidates_.push_back({&mistake, &answers});
    }
    weigh(evidence.all_trials());
  }

  Explanation finish(const Trials& shrunk) {
    constexpr std::size_t kLeastWrongAnswers = 3;
    constexpr int kBudget = 1600;
    if (any(trials_, is_wrong_answer)) {
      separate_candidates();
      confirm_candidate();
      rule_out_rivals();
    }
    weigh(trials_ = sample_runs(runner_, judgement_, trials_, candidates_.empty() ? 30 : SIZE_MAX,
                                kBudget));
    if (any(trials_, is_wrong_answer)) separate_candidates();

    Explanation found{.trials = trials_};
    add_distinct(trials_, shrunk);
    if (those(trials_, is_wrong_answer).size() < kLeastWrongAnswers) return found;
    for (const Model& model : candidates_) {
      const Mistake& mistake = *model.mistake;
      if (any(found.mistakes,
              [&](auto& one) { return one.id == mistake.id || mistake.is_special_case; }))
        continue;
      const auto belies = [&](const Trial& trial) {
        return !is_quick_to_model(trial) && !model.explains(trial);
      };
      if (first_of(trials_, belies) == nullptr)
        found.mistakes.push_back({mistake.id, mistake.text});
    }
    if (found.mistakes.size() > 1) found.mistakes.clear();
    return found;
  }

 private:
  void weigh(const Trials& trials) {
    for (const Trial& trial : trials) {
      runner_.executor.check_in();
      if (!weighed_.insert(trial.on->input).second || !is_quick_to_model(trial)) continue;
      if (trial.hung()) ++hangs_;
      std::erase_if(candidates_, [&](const Model& model) { return !model.explains(trial); });
    }
  }

  // Playing models out is most of the work, so all cores do it. Null if the test holds of none.
  template <class Item, class Test>
  [[nodiscard]] const Item* first_of(const std::vector<Item>& items, Test test) const {
    const std::size_t first =
        runner_.first_where(items.size(), [&](std::size_t at) { return test(items[at]); });
    return first < items.size() ? &items[first] : nullptr;
  }

  // Runs the first new board that suits. They are in order of size.
  template <class Suits>
  bool run_where(Suits suits) {
    if (hangs_ >= 2) return false;
    const PlannedCase* found = first_of(boards_, [&](const PlannedCase& one) {
      const SharedCase& on = one.make(runner_.executor).on;
      return !weighed_.contains(on->input) && suits(board_of(*on));
    });
    if (found == nullptr) return false;
    runner_.progress(activity::kStudying);
    weigh({trials_.emplace_back(
        runner_.run(found->make(runner_.executor).on, judgement_.patience()))});
    return true;
  }

  void separate_candidates() {
    const auto disagree = [&](const Board& board) {
      const Model first = candidates_.front();
      const std::vector<Score> answers = (*first.answers)(board.table);
      return any(candidates_, [&](const Model& other) {
        return other.mistake != first.mistake && (*other.answers)(board.table) != answers;
      });
    };
    for (int left = 30; left > 0 && candidates_.size() > 1 && run_where(disagree);) --left;
  }

  void confirm_candidate() {
    const auto shows = [&](const Board& board) { return candidates_.front().may_err(board); };
    for (int left = 12; left > 0 && !candidates_.empty() && run_where(shows);) --left;
  }

  // A solution with a second mistake must not pass for one with only the first.
  void rule_out_rivals() {
    for (const Mistake& mistake : mistakes_) {
      if (candidates_.empty() || mistake.is_special_case) continue;
      const auto tells_apart = [&, rival =
                                       Model{&mistake, mistake.models.data()}](const Board& board) {
        return rival.may_err(board) && !candidates_.front().may_err(board);
      };
      const auto has_told = [&](const Trial& trial) {
        return trial.finished() && is_quick_to_model(trial) && tells_apart(board_of(*trial.on));
      };
      if (!any(trials_, has_told)) run_where(tells_apart);
    }
  }

  const Runner& runner_;
  const Judgement& judgement_;
  std::vector<PlannedCase> boards_;
  std::vector<Mistake> mistakes_;
  Trials trials_;
  std::vector<Model> candidates_;
  std::set<std::string> weighed_;  // inputs
  int hangs_ = 0;
};

}  // namespace

Explanation known_mistakes(const Evidence& evidence) {
  PuzzleTask* task = PuzzleTask::of(evidence.runner.task);
  if (task == nullptr || task->contest().mistakes == nullptr ||
      !evidence.failure.trial.is_faulty() || !evidence.so_far.mistakes.empty())
    return {};
  Explanation found = ModelSearch(evidence, *task).finish(evidence.failure.tried);
  if (has(evidence.so_far.findings, Fact::unsteady)) found.mistakes.clear();
  return found;
}

}  // namespace gridmax::judge
