#include "judge/explain/trace/stray_prints.hpp"

#include <bitset>
#include <map>

#include "judge/explain/trace/slice.hpp"
#include "judge/problem/tool.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kMostLines = 12;

using Choice = std::bitset<kMostLines>;  // of the lines that printed

// Of the fewest lines without whose output the answer is right, those that no such choice spares.
Observations needless_lines(const Runner& runner, const Recording& recording, const Case& on) {
  constexpr int kMostChecks = 40;
  std::map<int, std::size_t> places;
  for (const Moment& moment : recording.moments) {
    if (!moment.step.output.empty()) places.emplace(moment.step.line, places.size());
  }
  if (recording.last_tick > 0 || places.size() > kMostLines) return {};
  const std::size_t words_wanted = count_words(on.answer);
  int checks = 0;
  const auto is_right_without = [&](Choice dropped) {
    std::string rest;
    for (const Moment& moment : recording.moments) {
      const TraceStep& step = moment.step;
      if (!step.output.empty() && !dropped[places.at(step.line)]) rest += step.output;
    }
    return (dropped.count() == 1 || count_words(rest) == words_wanted) && ++checks <= kMostChecks &&
           runner.accepts(on, rest);
  };
  for (std::size_t count = 1; count < places.size(); ++count) {
    std::optional<Choice> shared;
    for (unsigned bits = 1; bits < 1U << places.size(); ++bits) {
      runner.executor.check_in();
      if (const Choice one(bits); one.count() == count && is_right_without(one))
        shared = shared.value_or(one) & one;
    }
    if (checks > kMostChecks) break;
    if (!shared) continue;
    Observations suspects;
    for (const auto& [line, place] : places) {
      if ((*shared)[place])
        suspects.push_back(count == 1 ? Observation{Fact::prints_too_much, {}, line}
                                      : Observation{Fact::prints_too_much_with_others,
                                                    {static_cast<std::int64_t>(count)},
                                                    line});
    }
    return suspects;
  }
  return {};
}

using Kinds = std::bitset<128>;

// Each sign is a kind of its own. Letters are one kind, in any script; so are a number's
// characters.
Kinds kinds_in(std::string_view text) {
  Kinds kinds;
  for (const std::string_view word : words(text)) {
    for (const char one : word) {
      const auto code = static_cast<unsigned char>(one);
      kinds.set(is_letter(one) || code >= kinds.size()      ? 'a'
                : is_digit(one) || one == '-' || one == '.' ? '0'
                                                            : code);
    }
  }
  return kinds;
}

// Those that print a kind of character which no right answer was seen to have.
Observations foreign_lines(const Evidence& evidence, const Recording& recording) {
  constexpr std::int64_t kLeastAnswers = 10;
  const Trials trials = evidence.all_trials();
  // For a checker, an answer may be only a hint.
  const auto lacks_answer = [](const Trial& one) { return trimmed(one.on->answer).empty(); };
  if (any(trials, lacks_answer)) return {};
  Kinds usual = kinds_in(evidence.failure.trial.on->input + " 0");
  // A few answers vouch only for a list's bracket.
  if (std::ssize(trials) < kLeastAnswers) usual |= ~kinds_in("[");
  for (const Trial& trial : trials) {
    usual |= kinds_in(trial.on->answer);
    if (trial.passes()) usual |= kinds_in(trial.outcome.output);
  }
  std::map<int, std::string_view> printed;
  for (const Moment& moment : recording.moments) {
    const TraceStep& step = moment.step;
    if ((kinds_in(step.output) & ~usual).any()) printed.emplace(step.line, step.output);
  }
  Observations suspects;
  for (const auto& [line, text] : printed) {
    suspects.push_back({Fact::prints_foreign_text,
                        {on_one_line(text, 20), std::int64_t{std::ssize(trials)}},
                        line});
  }
  return suspects;
}

// Where one word is wanted, and one line prints just that, the others are stray. This holds even
// if that word is wrong too.
Observations wordy_lines(const Evidence& evidence, const Recording& recording) {
  constexpr std::int64_t kLeastAnswers = 10;
  const Trials trials = evidence.all_trials();
  const auto wants_one_word = [](const Trial& one) { return count_words(one.on->answer) == 1; };
  // A checker, which names no line, may want more than the answer has.
  const auto& mismatch = evidence.failure.trial.mismatch;
  if (!mismatch || mismatch->line == 0 || recording.last_tick > 0 ||
      std::ssize(trials) < kLeastAnswers || !all(trials, wants_one_word))
    return {};
  std::map<int, std::string> printed;
  for (const Moment& moment : recording.moments) printed[moment.step.line] += moment.step.output;
  int lone_words = 0;
  Observations suspects;
  for (const auto& [line, text] : printed) {
    const std::size_t count = count_words(text);
    lone_words += count == 1 ? 1 : 0;
    if (count > 1)
      suspects.push_back({Fact::prints_beside_the_word, {std::int64_t{std::ssize(trials)}}, line});
  }
  return lone_words == 1 ? suspects : Observations{};
}

// One answer may be so by chance, but not all.
Observations misprinting_line(const Evidence& evidence, const Recording& recording) {
  constexpr std::int64_t kLeastAnswers = 3;
  constexpr std::size_t kMostBytes = 8000;  // a trial keeps only the ends of a long output
  const Trials wrong = those(evidence.all_trials(), [](const Trial& one) {
    return one.verdict == Verdict::wrong_answer && one.outcome.output.size() <= kMostBytes;
  });
  if (!is_only_laid_out_wrongly(evidence.failure.trial)) return {};
  const int writer = writer_of_wrong_word(recording, evidence.failure.trial);
  if (writer == kNoMoment || std::ssize(wrong) < kLeastAnswers ||
      !all(wrong, is_only_laid_out_wrongly))
    return {};
  return {{Fact::prints_other_layout,
           {std::int64_t{std::ssize(wrong)}},
           recording.moments[writer].step.line}};
}

// From a constant, or as the filling of a table; and not as the result of a sum.
bool sets_a_start(const Moment& moment, std::string_view value) {
  if (!moment.calls.empty() || moment.kind == Probe::Kind::entry) return false;
  return all(moment.reads, [&](auto& one) { return one.is_index || one.value == value; }) ||
         any(moment.step.changes, [](auto& one) { return one.value.starts_with('['); });
}

// A result may look like infinity too, but seldom the same one on two inputs.
bool is_printed_again(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  return any(evidence.all_trials(), [&](const Trial& one) {
    return one.mismatch && one.mismatch->actual == failure.mismatch->actual &&
           one.on->input != failure.on->input;
  });
}

Observations start_value(const Evidence& evidence, const Recording& recording) {
  const Trial& failure = evidence.failure.trial;
  if (!prints_infinity_for_none(failure) || !is_printed_again(evidence)) return {};
  const std::string& wrong = failure.mismatch->actual;
  const int writer = writer_of_wrong_word(recording, failure);
  if (writer == kNoMoment) return {};
  const Moment& printer = recording.moments[writer];
  const auto alike = those(printer.reads, [&](auto& one) { return one.value == wrong; });
  // Of two with that value, one may only be tested.
  if (alike.size() != 1 || alike.front().source == kNoMoment || printer.step.output.empty())
    return {};
  const Moment& setter = recording.moments[alike.front().source];
  if (!sets_a_start(setter, wrong)) return {};
  // A start of 0 may do for a most. Anything else takes a test where it is printed.
  const bool may_start_at_it = failure.mismatch->expected == "0" && wrong.starts_with('-');
  return {
      {Fact::prints_start_value,
       {alike.front().name, wrong, std::int64_t{setter.step.line}, std::int64_t{printer.step.line}},
       (may_start_at_it ? setter : printer).step.line}};
}

}  // namespace

Observations stray_prints(const Evidence& evidence, const Recording& recording) {
  if (Observations line = misprinting_line(evidence, recording); !line.empty()) return line;
  if (!evidence.prints_more()) {
    return evidence.prints_list_signs() ? foreign_lines(evidence, recording)
                                        : start_value(evidence, recording);
  }
  Observations suspects = needless_lines(evidence.runner, recording, *evidence.failure.trial.on);
  if (suspects.empty()) suspects = foreign_lines(evidence, recording);
  return suspects.empty() ? wordy_lines(evidence, recording) : suspects;
}

}  // namespace gridmax::judge
