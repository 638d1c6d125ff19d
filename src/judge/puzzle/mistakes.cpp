#include "judge/puzzle/mistakes.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "base/stopwatch.hpp"

namespace gridmax::judge {
namespace {

using cases::Mistake;

constexpr int kLeastWrongAnswers = 3;
constexpr int kConfirmations = 12;
constexpr int kMostSeparations = 30;
constexpr std::size_t kLeastRuns = 40;
constexpr std::size_t kMostRuns = 240;
constexpr std::size_t kFailuresToObserve = 30;
constexpr std::size_t kSmallTable = 200;  // cells; a mistake is slow to play out on larger ones

bool may_err(const Mistake& mistake, const Board& board) {
  return mistake.answers(board.table) != std::vector{board.best.score};
}

bool is_small(const Trial* trial) { return trial->on->board->table.values().size() <= kSmallTable; }

bool explains(const Mistake& mistake, const Trial* trial) {
  if (!trial->finished()) return true;
  const std::vector<Score> answers = mistake.answers(trial->on->board->table);
  return std::find(answers.begin(), answers.end(), trial->answer) != answers.end();
}

std::ptrdiff_t wrong_answers(const Trials& trials) {
  return std::count_if(trials.begin(), trials.end(),
                       [](const Trial* trial) { return trial->verdict == Verdict::wrong_answer; });
}

}  // namespace

Diagnoser::Diagnoser(Runner& runner) : runner_(runner), spares_(runner.task().spares(0)) {
  const cases::Contest* contest = runner.task().contest();
  if (contest != nullptr && contest->mistakes != nullptr) mistakes_ = contest->mistakes();
  for (const Mistake& mistake : mistakes_) candidates_.push_back(&mistake);
}

void Diagnoser::gather_evidence() {
  if (runner_.task().contest() == nullptr) {  // with no models, only a study needs many failures
    return survey(kFailuresToObserve,
                  Seconds(runner_.options().study > Seconds::zero() ? 0.8 : 0.3));
  }
  survey(1, Seconds(1));
  if (wrong_answers(runner_.trials()) > 0) {
    separate_candidates();
    confirm_candidate();
    rule_out_rivals();
  }
  survey(candidates_.empty() ? kFailuresToObserve : kMostRuns, Seconds(1));
  separate_candidates();
}

// The cases come in no order, so that a short survey still sees every size and pattern.
void Diagnoser::survey(std::size_t failures_wanted, Seconds time) {
  constexpr std::size_t kBatch = 8;
  std::vector<PlannedCase> shuffled = spares_;
  Random(1).shuffle(shuffled);
  const Deadline deadline(time);
  for (std::size_t first = 0; first < shuffled.size(); first += kBatch) {
    Trials trials = runner_.trials();
    std::erase_if(trials, [](const Trial* one) { return one->on->maker == Maker::shrinker; });
    const auto failures =
        std::count_if(trials.begin(), trials.end(), std::mem_fn(&Trial::is_faulty));
    const bool has_enough =
        static_cast<std::size_t>(failures) >= failures_wanted && trials.size() >= kLeastRuns;
    if (has_enough || trials.size() >= kMostRuns) break;
    runner_.for_each(std::min(kBatch, shuffled.size() - first), [&](std::size_t index) {
      runner_.announce(activity::kStudying);
      if (deadline.has_passed() || runner_.is_stuck()) return;
      if (const SharedCase made = shuffled[first + index].make()) runner_.probe(made);
    });
  }
  drop_refuted();
}

template <class Suits>
bool Diagnoser::probe_where(Suits suits) {
  if (runner_.is_stuck()) return false;
  const auto found = std::find_if(spares_.begin(), spares_.end(), [&](const PlannedCase& spare) {
    return !runner_.has_run(*spare.make()) && suits(*spare.make()->board);
  });
  if (found == spares_.end()) return false;
  runner_.announce(activity::kStudying);
  runner_.probe(found->make());
  drop_refuted();
  return true;
}

void Diagnoser::separate_candidates() {
  const auto disagree = [&](const Board& board) {
    const std::vector<Score> first = candidates_.front()->answers(board.table);
    return std::any_of(candidates_.begin(), candidates_.end(), [&](const Mistake* other) {
      return other->text != candidates_.front()->text && other->answers(board.table) != first;
    });
  };
  if (wrong_answers(runner_.trials()) == 0) return;
  for (int left = kMostSeparations; left > 0 && candidates_.size() > 1 && probe_where(disagree);) {
    --left;
  }
}

// The spares are in order of size, so this also finds the smallest board that shows the mistake.
void Diagnoser::confirm_candidate() {
  const auto shows = [&](const Board& board) { return may_err(*candidates_.front(), board); };
  for (int left = kConfirmations; left > 0 && !candidates_.empty() && probe_where(shows);) --left;
}

// A solution with a second mistake must not pass for one with only the first.
void Diagnoser::rule_out_rivals() {
  std::set<std::string_view> tried;
  for (const Mistake& rival : mistakes_) {
    if (candidates_.empty()) return;
    if (rival.is_special_case || !tried.insert(rival.text.english).second) continue;
    const auto tells_apart = [&](const Board& board) {
      return may_err(rival, board) && !may_err(*candidates_.front(), board);
    };
    const auto has_told = [&](const Trial* trial) {
      return trial->finished() && is_small(trial) && tells_apart(*trial->on->board);
    };
    const Trials trials = runner_.trials();
    if (std::none_of(trials.begin(), trials.end(), has_told)) probe_where(tells_apart);
  }
}

void Diagnoser::drop_refuted() {
  for (const Trials trials = runner_.trials(); trials_weighed_ < trials.size();) {
    const Trial* trial = trials[trials_weighed_++];
    std::erase_if(candidates_, [&](const Mistake* mistake) {
      return is_small(trial) && !explains(*mistake, trial);
    });
  }
}

std::vector<NamedMistake> Diagnoser::conclude() {
  const Trials trials = runner_.trials();
  if (wrong_answers(trials) < kLeastWrongAnswers) return {};
  drop_refuted();
  std::vector<NamedMistake> found;
  for (const Mistake* mistake : candidates_) {
    const auto same_id = [&](const NamedMistake& other) { return other.id == mistake->id; };
    if (std::any_of(found.begin(), found.end(), same_id)) continue;
    if (mistake->is_special_case && !found.empty()) continue;
    const bool explains_all = std::all_of(trials.begin(), trials.end(), [&](const Trial* trial) {
      runner_.announce(activity::kStudying);
      return is_small(trial) || explains(*mistake, trial);
    });
    if (explains_all) found.push_back({mistake->id, mistake->text});
  }
  if (found.size() > 1) found.clear();
  return found;
}

}  // namespace gridmax::judge
