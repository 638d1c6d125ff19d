#include <cmath>
#include <cstdlib>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/split.hpp"

namespace gridmax::judge {
namespace {

std::optional<Score> right_number(const Trial& trial) { return lone_number(trial.on->answer); }

// Then the reference's answer may not be the only one.
bool is_by_checker(const Trial& trial) { return trial.mismatch && trial.mismatch->line == 0; }

bool differs_in_last_decimal(const Trial& failure) {
  const auto decimals = [](std::string_view number) -> std::size_t {
    const std::size_t point = number.find('.');
    const std::string_view rest = number.substr(point + 1);
    return point != std::string_view::npos && all(rest, is_digit) ? rest.size() : 0;
  };
  const Mismatch mismatch = failure.mismatch.value_or(Mismatch{});
  const std::size_t places = decimals(mismatch.expected);
  const long double error = std::strtold(mismatch.expected.c_str(), nullptr) -
                            std::strtold(mismatch.actual.c_str(), nullptr);
  return places > 0 && decimals(mismatch.actual) == places &&
         std::round(std::abs(error) * std::pow(10.0L, places)) == 1;
}

std::optional<Fact> about_output(const Trials& failures) {
  const auto tokens = [](const Trial& trial) { return words(trial.outcome.output).size(); };
  if (all(failures, [&](const Trial& one) { return tokens(one) == 0; }))
    return Fact::prints_nothing;
  if (all(failures, differs_in_last_decimal)) return Fact::last_decimal_differs;
  if (!all(failures, [](auto& one) { return right_number(one) && !is_by_checker(one); })) return {};
  if (all(failures, [&](const Trial& one) { return tokens(one) > 1; })) return Fact::several_words;
  if (all(failures, [](const Trial& one) {
        char* end = nullptr;
        const double value = std::strtod(one.outcome.output.c_str(), &end);
        return !one.answer && end != one.outcome.output.c_str() && words(end).empty() &&
               value == static_cast<double>(*right_number(one)) &&
               std::abs(value) < 0x1p53;  // past which the right answer has just been rounded
      })) {
    return Fact::not_plain_number;
  }
  if (all(failures, [](const Trial& one) { return !one.answer; })) return Fact::not_a_number;
  return std::nullopt;
}

// The smallest failure is off by a multiple of the modulus, and the others narrow that down.
std::optional<Observation> lacking_modulus(const Trial& smallest, const Trials& trials) {
  constexpr Score kMostError = 100'000'000'000'000'000;  // so that ten times it still fits
  constexpr std::size_t kLeastAnswers = 5;
  const std::optional<Score> right = right_number(smallest);
  if (!right || !smallest.answer || *right < 0 || *smallest.answer <= *right ||
      *smallest.answer > kMostError)
    return std::nullopt;
  Score modulus = *smallest.answer - *right;
  Score most_right = 1;
  std::set<std::string_view> wrong;
  bool is_one_error = true;  // on every input, so that something was added
  for (const Trial& trial : trials) {
    const std::optional<Score> wanted = right_number(trial);
    if (wanted) most_right = std::max(most_right, *wanted);
    is_one_error &= !trial.passes();
    if (trial.verdict != Verdict::wrong_answer) continue;
    const std::string_view digits = trimmed(trial.outcome.output);
    if (!wanted || *wanted < 0 || digits.empty() || !all(digits, is_digit)) return std::nullopt;
    Score remainder = 0;
    for (const char digit : digits) remainder = (10 * remainder + (digit - '0')) % modulus;
    modulus = std::gcd(modulus, remainder - *wanted);
    wrong.insert(digits);
    is_one_error &= trial.answer && *trial.answer - *wanted == *smallest.answer - *right;
  }
  if (wrong.size() < kLeastAnswers || modulus <= most_right || is_one_error) return std::nullopt;
  return Observation{Fact::right_as_remainder, {modulus, std::int64_t{std::ssize(wrong)}}};
}

void add_answers(const Split& runs, std::size_t independent_failures, bool is_function,
                 Observations& facts) {
  if (const auto fact = about_output(runs.failures); fact && !is_function)
    return facts.push_back({*fact});
  const bool several = independent_failures >= 3 && !is_by_checker(runs.failures.front());
  if (!several || !all(runs.failures, [](auto& one) { return one.answer && right_number(one); }))
    return;
  const Trial& first = runs.failures.front();
  const auto same_answer = [&](const Trial& one) { return one.answer == first.answer; };
  if (runs.are_all && all(runs.failures, same_answer) && all(runs.passes, same_answer)) {
    return facts.push_back({Fact::constant_answer, {*first.answer}});
  }
  // A wild answer could overflow a difference of integers.
  const auto error = [](const Trial& one) {
    return static_cast<long double>(*one.answer) - static_cast<long double>(*right_number(one));
  };
  const bool is_low = error(first) < 0;
  if (!all(runs.failures, [&](const Trial& one) { return (error(one) < 0) == is_low; })) {
    facts.push_back({Fact::too_high_and_too_low});
  } else if (std::abs(error(first)) < 1e18 &&
             all(runs.failures, [&](const Trial& one) { return error(one) == error(first); })) {
    facts.push_back({is_low ? Fact::low_by_exactly : Fact::high_by_exactly,
                     {static_cast<std::int64_t>(std::abs(error(first)))}});
  } else {
    facts.push_back({is_low ? Fact::always_too_low : Fact::always_too_high});
  }
}

void add_crashes(const Split& runs, Observations& facts) {
  const Trials& failures = runs.failures;
  const Outcome& first = failures.front().outcome;
  const std::string title = failures.front().crash_title();
  if (first.crash.line > 0 &&
      all(failures, [&](const Trial& one) { return one.outcome.crash.line == first.crash.line; })) {
    facts.push_back({Fact::crash_line, {}, first.crash.line});
  }
  if (title.empty()) return facts.push_back({Fact::exit_status, {std::int64_t{first.status}}});
  const bool is_always = all(failures, [&](auto& one) { return one.crash_title() == title; });
  const Fact always =
      runs.passes.empty() && runs.are_all ? Fact::always_ends_with : Fact::only_crashes_with;
  facts.push_back({is_always ? always : Fact::sometimes_ends_with,
                   {title, kind_of(first.crash, first.signal)}});
}

void add_mismatch(const Trial& failure, bool is_function, Observations& facts) {
  if (!failure.mismatch || trimmed(failure.outcome.output).empty()) return;
  const auto& [line, token, expected, actual, is_blanks_alone, path] = *failure.mismatch;
  if (is_function) {
    if (!path.empty() && !expected.empty() && !actual.empty())
      facts.push_back({Fact::item_differs, {path, expected, actual}});
  } else if (is_blanks_alone) {
    facts.push_back({Fact::blanks_differ, {line}});
  } else if (line == 0) {
    if (!actual.empty()) facts.push_back({Fact::checker_says, {actual}});
  } else if (count_words(failure.on->answer) > 1) {
    facts.push_back({actual.empty()     ? Fact::ends_too_soon
                     : expected.empty() ? Fact::goes_on_too_long
                                        : Fact::first_difference,
                     {line, token, expected, actual}});
  }
}

void add_likeness(const Evidence& evidence, Observations& facts) {
  const Trial& failure = evidence.failure.trial;
  const Trials trials = evidence.all_trials();
  const Split runs(trials, failure.verdict);
  if (failure.verdict == Verdict::wrong_answer && !failure.mismatch->is_blanks_alone)
    add_answers(runs, Split(evidence.independent_trials(), failure.verdict).failures.size(),
                evidence.runner.source.driver.has_value(), facts);
  if (failure.verdict == Verdict::wrong_answer && !is_by_checker(failure)) {
    if (const auto modulus = lacking_modulus(failure, trials))
      facts.insert(facts.begin(), *modulus);
  }
  if (failure.verdict == Verdict::runtime_error) add_crashes(runs, facts);
  if (failure.fails_quickly() && (facts.empty() || runs.passes.empty()))
    facts.push_back({Fact::share_passed, {count(runs.passes), count(trials)}});
}

}  // namespace

Explanation patterns(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  const Observations& known = evidence.so_far.findings;
  if (failure.passes() || has(known, Fact::counts_tests) || has(known, Fact::no_main)) return {};
  Observations facts;
  add_mismatch(failure, evidence.runner.source.driver.has_value(), facts);
  if (failure.is_faulty()) add_likeness(evidence, facts);
  const Trials own =
      those(evidence.judgement.trials, [](const Trial& one) { return !one.on->is_ours(); });
  if (evidence.judgement.deciding().on->provenance == Provenance::grown && all(own, &Trial::passes))
    facts.push_back({Fact::fails_only_grown, {count(own)}});
  return {facts};
}

}  // namespace gridmax::judge
