#include "judge/explain/repair/repair.hpp"

#include <algorithm>
#include <set>

#include "judge/explain/repair/proof.hpp"
#include "judge/explain/repair/trial_suite.hpp"

namespace gridmax::judge {
namespace {

using Candidates = std::vector<Candidate>;

constexpr std::size_t kFailuresToScreen = 14;
constexpr std::size_t kPassesToScreen = 16;
constexpr std::size_t kMostRounds = 14;
constexpr std::size_t kLargeInputBytes = 600;

bool is_better(const Candidate& one, const Candidate& other) {
  const auto merit = [](const Candidate& it) {
    return std::tuple(it.mended - 3 * it.broken, it.edits.size() <= 1, it.weight);
  };
  return merit(one) > merit(other);
}

class Repair {
 public:
  Repair(Runner& tester, const Source& source, const Outline& outline, const Clues& clues,
         const Deadline& deadline, Result& result)
      : tester_(tester),
        source_(source),
        outline_(outline),
        clues_(clues),
        deadline_(deadline),
        search_time_(0.75 * deadline.left()),
        result_(result),
        runner_(tester, source, outline, deadline),
        screen_(runner_),
        prover_(tester, runner_, clues.extra, deadline) {}

  void search() {
    fill_screen();
    if (screen_.failures() == 0) {  // it fails only as a contest builds it
      runner_.give_up_harness();
      fill_screen();
    }
    if (screen_.failures() == 0) return;
    sort_mutants();
    const bool is_matter_of_size =
        clues_.failure.on->input.size() > kLargeInputBytes || has_large_numbers();
    const std::size_t first = failure_after(0, {});
    if (is_matter_of_size)
      sweep(std::span(slow_).first(std::min<std::size_t>(slow_.size(), 6)), {}, first);
    sweep(quick_, {}, first);
    if (helpful_.empty()) extend_survivor(first);
    // Where there are two slips, most failures need both mended, and a few only one.
    for (std::size_t failure = first, round = 0; !is_over() && round < kMostRounds; ++round) {
      failure = failure_after(failure + 1, {});
      if (!extend_best(2) && failure >= screen_.size()) break;
      if (failure < screen_.size()) sweep(quick_, {}, failure);
      if (round == 1)
        sweep(std::span(slow_).first(std::min<std::size_t>(slow_.size(), 4)), {}, first);
    }
    for (const Deadline share(search_time_.left() / 2); !is_over() && !share.has_passed();) {
      if (!extend_best(1) && !extend_survivor(first)) break;
    }
    sweep(slow_, {}, first);
  }

  // The lines of the best few edits, by what each of them was seen to do.
  void name_suspects() {
    for (const Candidate& one : helpful_) {
      const int failures =
          static_cast<int>(std::count(one.is_right.begin(), one.is_right.end(), false)) -
          one.broken + one.mended;
      // An edit may make up for a fault elsewhere, so beside a named mistake it must mend them all.
      const bool mends_many =
          one.mended >= 3 && 3 * one.mended >= failures && result_.mistakes.empty();
      const bool is_telling = one.is_flawless() || mends_many;
      if (one.edits.size() > 2 && !one.is_flawless()) continue;  // which of them helped is unknown
      if (one.broken > 0 || !is_telling || (result_.fix && !one.is_flawless()) ||
          refuted_.contains(one.edits))
        continue;
      for (const int edit : one.edits) {
        result_.suspects.push_back(
            {one.mended == failures ? Fact::mends_every_failure : Fact::mends_failures,
             {std::int64_t{one.mended}, std::int64_t{failures}},
             outline_.edits[edit].line});
      }
    }
  }

 private:
  [[nodiscard]] bool is_over() const { return is_solved_ || search_time_.has_passed(); }

  // Tries every second edit with the best first one that is left, if that mends so many failures.
  bool extend_best(int least_mended) {
    const auto next = std::find_if(helpful_.begin(), helpful_.end(), [&](const Candidate& one) {
      return !one.is_flawless() && one.mended >= least_mended && extended_.insert(one.edits).second;
    });
    if (next == helpful_.end()) return false;
    const Candidate start = *next;
    sweep(quick_, start.edits, failure_after(0, start.is_right));
    return true;
  }

  // The same with an edit that only gets it past its crash or its hang.
  bool extend_survivor(std::size_t failure) {
    const Candidates& all = screen_.survivors();
    const auto next = std::find_if(all.begin(), all.end(), [&](const Candidate& one) {
      return extended_.insert(one.edits).second;
    });
    if (next == all.end()) return false;
    sweep(quick_, Variant(next->edits), failure);
    return true;
  }

  [[nodiscard]] bool has_large_numbers() const {
    constexpr std::size_t kLeastDigits = 5;
    const Case& on = *clues_.failure.on;
    std::size_t digits = 0;
    for (const char letter : on.input + ' ' + on.answer) {
      if ((digits = letter >= '0' && letter <= '9' ? digits + 1 : 0) == kLeastDigits) return true;
    }
    return false;
  }

  // The cheapest runs, but from all through them, and failures in turn with passes. Shrunk cases
  // are all alike, so only the last of those is used.
  void fill_screen() {
    Trials trials = clues_.independent;
    std::stable_sort(trials.begin(), trials.end(), [](const Trial* one, const Trial* other) {
      return std::pair(one->on->input.size(), std::string_view(one->on->input)) <
             std::pair(other->on->input.size(), std::string_view(other->on->input));
    });
    const std::size_t most_bytes = std::max(clues_.failure.on->input.size(), kLargeInputBytes);
    std::array<std::vector<SharedCase>, 2> sorted{{{clues_.failure.on}, {}}};
    for (const Trial* trial : trials) {
      const bool is_cheap =
          trial->on->input.size() <= most_bytes &&
          trial->outcome.cpu_time < clues_.failure.outcome.cpu_time + Seconds(0.15);
      if (is_cheap && trial->on != clues_.failure.on && trial->verdict != Verdict::time_limit) {
        sorted[trial->is_right() ? 1 : 0].push_back(trial->on);
      }
    }
    std::vector<std::pair<SharedCase, bool>> chosen;
    for (std::size_t turn = 0; turn < kPassesToScreen; ++turn) {
      for (const bool passes : {false, true}) {
        const auto& all = sorted[passes ? 1 : 0];
        const std::size_t wanted =
            std::min(all.size(), passes ? kPassesToScreen : kFailuresToScreen);
        if (turn < wanted) chosen.emplace_back(all[turn * all.size() / wanted], passes);
      }
    }
    screen_.add(chosen);
  }

  void sort_mutants() {
    for (const auto& [edits, weight] : outline_.mutants) {
      const Edit& edit = outline_.edits[edits.front()];
      const bool is_quick = runner_.is_quick(edits);
      // One that has a site, but not in the harness, has already failed to compile.
      if (!is_quick && edit.site != kNoSite && runner_.is_quick({})) continue;
      const bool is_at_crash =
          clues_.crash_line > 0 && std::abs(edit.line - clues_.crash_line) <= 1;
      (is_quick ? quick_ : slow_).push_back({edits, is_at_crash ? 2 * weight : weight});
    }
    for (Candidates* all : {&quick_, &slow_}) std::stable_sort(all->begin(), all->end(), is_better);
  }

  // The first case from `index` on that is still got wrong; by the solution, if nothing is known.
  [[nodiscard]] std::size_t failure_after(std::size_t index,
                                          const std::vector<bool>& is_right) const {
    const auto is_wrong = [&](std::size_t at) {
      return at < is_right.size() ? !is_right[at] : screen_.is_failure(at);
    };
    while (index < screen_.size() && !is_wrong(index)) ++index;
    return index;
  }

  // Tries each of `all`, on top of `start`, against one failure and then against the screen.
  void sweep(std::span<const Candidate> all, const Variant& start, std::size_t failure) {
    if (failure == screen_.size()) return;
    const bool are_quick = !all.empty() && runner_.is_quick(all.front().edits);
    const std::size_t least = are_quick && screen_.is_cheap(failure) ? 400
                              : are_quick                            ? 40
                                                                     : tester_.executor().width();
    for (std::size_t done = 0, count = least; done < all.size() && !is_over();) {
      tester_.announce(activity::kMending, static_cast<int>(done), static_cast<int>(all.size()));
      const Stopwatch watch;
      Candidates batch;
      for (; done < all.size() && batch.size() < count; ++done) {
        Candidate one = all[done];
        if (!start.empty() && !runner_.can_join(start, one.edits)) continue;
        if (!are_quick && !built_.insert(one.edits).second) continue;
        one.edits.insert(one.edits.begin(), start.begin(), start.end());
        if (!scored_.contains(one.edits)) batch.push_back(std::move(one));
      }
      batch = screen_.sift(std::move(batch), failure);
      for (const Candidate& one : batch) scored_.insert(one.edits);
      if (watch.elapsed() < Seconds(1)) count *= 2;
      screen_.score(batch);
      if (deadline_.has_passed()) return;  // so their scores are not whole
      if (!start.empty())
        std::erase_if(batch, [](const Candidate& one) { return !one.is_flawless(); });
      for (Candidate& one : batch) {
        if (!start.empty()) extended_.insert(one.edits);
        helpful_.push_back(std::move(one));
      }
      prove_the_best();
    }
  }

  // Each case that refutes one joins the screen, and so may save the proofs of others.
  void prove_the_best() {
    for (;;) {
      std::stable_sort(helpful_.begin(), helpful_.end(), is_better);
      const auto best = std::find_if(helpful_.begin(), helpful_.end(), [&](const Candidate& one) {
        return one.is_flawless() && !refuted_.contains(one.edits);
      });
      if (best == helpful_.end() || deadline_.has_passed()) return;
      tester_.announce(activity::kProving);
      const Variant edits = trimmed(*best);
      const Proof proof = prover_.prove(edits);
      if (proof.result == Proof::Result::accepted) return accept(edits, proof.cases);
      is_solved_ = proof.result != Proof::Result::refuted;
      if (is_solved_) return;
      const std::size_t before = screen_.size();
      if (proof.refutation) screen_.add(proof.refutation);
      const Variant refuted = best->edits;
      if (screen_.size() > before) screen_.score(helpful_);
      const auto is_unscathed = [&](const Candidate& one) {
        return one.edits == refuted && one.is_flawless();
      };
      if (std::any_of(helpful_.begin(), helpful_.end(), is_unscathed)) refuted_.insert(refuted);
    }
  }

  // Of edits that were made together, one may be enough.
  Variant trimmed(const Candidate& whole) {
    constexpr std::size_t kMostBuilds = 6;
    if (whole.edits.size() == 1 ||
        (!runner_.is_quick(whole.edits) && whole.edits.size() > kMostBuilds))
      return whole.edits;
    Candidates parts;
    for (const int edit : whole.edits) parts.push_back({{edit}});
    parts = screen_.sift(std::move(parts), failure_after(0, {}));
    screen_.score(parts);
    std::erase_if(parts, [&](const Candidate& one) {
      return !one.is_flawless() || refuted_.contains(one.edits);
    });
    return parts.empty() ? whole.edits : parts.front().edits;
  }

  void accept(const Variant& variant, int cases) {
    const std::vector<Edit> edits = runner_.edits_of(variant);
    result_.fix = {line_edits(source_.text, edits), edited(source_.text, edits)};
    is_solved_ = true;
    const std::int64_t lines = std::ssize(result_.fix->edits);
    for (auto one = result_.fix->edits.rbegin(); one != result_.fix->edits.rend(); ++one) {
      result_.suspects.insert(result_.suspects.begin(),
                              {lines == 1 ? Fact::fixed_here : Fact::partly_fixed_here,
                               {std::int64_t{cases}, lines},
                               one->line});
    }
  }

  Runner& tester_;
  const Source& source_;
  const Outline& outline_;
  const Clues& clues_;
  const Deadline& deadline_;
  const Deadline search_time_;  // the rest is kept for a proof
  Result& result_;
  MutantRunner runner_;
  Screen screen_;
  Prover prover_;

  Candidates quick_;
  Candidates slow_;     // each needs a build
  Candidates helpful_;  // those that mend failures, the best first
  std::set<Variant> built_;
  std::set<Variant> scored_;
  std::set<Variant> extended_;  // or pairs already
  std::set<Variant> refuted_;   // though the screen finds no flaw in them
  bool is_solved_ = false;      // or it is right as far as there was time to see
};

}  // namespace

void search_for_fix(Runner& tester, const Source& source, const Outline& outline,
                    const Clues& clues, const Deadline& deadline, Result& result) {
  if (outline.mutants.empty() || deadline.has_passed()) return;
  tester.announce(activity::kMending);
  Repair repair(tester, source, outline, clues, deadline, result);
  repair.search();
  repair.name_suspects();
}

}  // namespace gridmax::judge
