#include "judge/puzzle/puzzle_task.hpp"

#include <algorithm>
#include <climits>

#include "base/refuse.hpp"
#include "solve/cases/generator.hpp"

namespace gridmax::judge {
namespace {

constexpr int kMostTinyCells = 50;
constexpr int kSides =
    1 << 15;  // a size's group is its rows and columns, as two digits in this base

int cells_in(const PlannedCase& one) { return one.size_group / kSides * (one.size_group % kSides); }
int longest_side(const PlannedCase& one) {
  return std::max(one.size_group / kSides, one.size_group % kSides);
}

void sort_by_size(std::span<PlannedCase> all) {
  std::stable_sort(all.begin(), all.end(), [](const PlannedCase& one, const PlannedCase& other) {
    return std::pair(cells_in(one), one.size_group) < std::pair(cells_in(other), other.size_group);
  });
}

}  // namespace

PuzzleTask::PuzzleTask(const Puzzle& puzzle, const Options& options)
    : puzzle_(puzzle),
      contest_(cases::contest_of(puzzle, options.settings)),
      terms_{.allowance = contest_.allowance,
             .patience = 3,
             .goes_on_when_slow = true,
             .has_given_cases = !options.data.empty()},
      seed_(options.seed),
      max_size_(options.max_size.value_or(INT_MAX)),
      cancel_(options.cancel) {
  for (const auto& [name, input] : options.data)
    plan_.push_back(given(contest_.read(input), verbatim(name)));
  std::size_t samples = 0;
  if (!terms_.has_given_cases) {
    for (const Sample& sample : contest_.statement(Language::english).samples)
      plan_.push_back(
          given(contest_.read(sample.input), worded({"sample {0}", "예제 {0}"}, ++samples)));
    for (const Recipe& recipe : cases::planned_recipes(contest_, seed_))
      plan_.push_back(generated(recipe));
    for (const cases::Table& table : contest_.rule_boards())
      plan_.push_back(given(table, worded({"a rule check", "규칙 검사"})));
  }
  sort_by_size(std::span(plan_).subspan(samples));

  int least = INT_MAX;
  for (const PlannedCase& one : plan_) least = std::min(least, longest_side(one));
  const auto left_out =
      std::erase_if(plan_, [&](const auto& one) { return longest_side(one) > max_size_; });
  has_whole_plan_ = left_out == 0 && !terms_.has_given_cases;
  if (plan_.empty()) {
    throw bad_option(
        "--max-size", max_size_,
        worded({"{0} or more, the side of the smallest board", "가장 작은 판의 크기인 {0} 이상"},
               least));
  }
}

std::vector<cases::Rule> PuzzleTask::rules() const {
  std::vector<cases::Rule> all{kOutputRule, kSpeedRule};
  append(all, contest_.rules);
  return all;
}

// A fix is proven on boards of several sizes, so only the first series keeps to --max-size.
std::vector<PlannedCase> PuzzleTask::extra_cases(int series) {
  constexpr std::uint64_t kPlans = 3;
  const cases::Limits& limits = contest_.limits;
  const int most_cells = std::max(kMostTinyCells, 2 * limits.min_side * limits.min_side);
  std::vector<PlannedCase> all;
  for (std::uint64_t plan = series * kPlans; plan < (series + 1) * kPlans; ++plan) {
    for (const Recipe& recipe : cases::planned_recipes(contest_, seed_ + plan)) {
      PlannedCase one = generated(recipe);
      if (cells_in(one) * limits.layers <= most_cells &&
          (series > 0 || longest_side(one) <= max_size_))
        all.push_back(std::move(one));
    }
  }
  sort_by_size(all);
  return all;
}

SharedCase PuzzleTask::make_case(Executor& /*executor*/, std::string input, const Case& like) {
  if (cases::first_flaw(input, contest_.limits)) return nullptr;
  return solved(contest_.read(input), like.origin, Provenance::shrunk);
}

MadeCase PuzzleTask::given_case(Executor& /*executor*/, Case on) {
  const cases::Limits& limits = contest_.limits;
  try {
    cases::Table table = contest_.read(on.input);
    if (const auto flaw = cases::first_flaw(cases::to_text(table, limits), limits))
      return {{}, Fault{std::string(kNotAllowed), on.origin, {flaw->cause, flaw->korean_cause}}};
    const auto [rows, cols] = limits.size_of(table);
    if (std::max(rows, cols) > max_size_) return {};
    return {solved(std::move(table), on.origin, on.provenance)};
  } catch (const InputError& error) {
    return {{},
            Fault{std::string(kNotAllowed),
                  on.origin,
                  {error.message(Language::english), error.message(Language::korean)}}};
  }
}

// The size line, and then that many rows of that many numbers or letters.
std::optional<format::Format> PuzzleTask::format_of(Executor& /*executor*/, const Case& on) {
  using enum format::Node::Kind;
  enum Id { height, width, size_end, table, row, cell, row_end };
  const cases::Limits& limits = contest_.limits;
  if (!on.validated) return std::nullopt;
  const bool has_letters = !limits.letters.empty();
  const format::Node cells{has_letters ? letters : tokens,
                           row,
                           {.of = limits.square ? height : width},
                           {{has_letters ? letter : number, cell}}};
  format::Grammar grammar{
      {number, height},
      {number, width},
      {line_end, size_end},
      {lines, table, {.of = height, .times = limits.layers}, {cells, {line_end, row_end}}}};
  if (limits.square) grammar.erase(grammar.begin() + 1);
  format::Format format{std::move(grammar), std::vector<format::Traits>(format::kMostNodes)};
  for (const Id side : {height, width})
    format.traits[side] = {.least = limits.min_side, .most = limits.max_side, .is_count = true};
  format.traits[cell] = {.least = has_letters ? std::int64_t{limits.letters.front()} : limits.least,
                         .most = has_letters ? 'Z' : limits.greatest,
                         .is_listed = true};
  return format;
}

Text PuzzleTask::why_not_at_limits(Executor& /*executor*/) {
  return worded({"The contest's boards go up to {0} x {0}. Leave out {1} to try those.",
                 "문제의 판은 {0} x {0}까지 커집니다. {1} 옵션을 빼면 그런 판도 넣어 봅니다."},
                contest_.limits.max_side, terms_.has_given_cases ? "--data" : "--max-size");
}

std::optional<Scene> PuzzleTask::picture(const Case& on, Language language) const {
  return puzzle_.draw({on.input, contest_.settings}, board_of(on).best, {.language = language});
}

SharedCase PuzzleTask::solved(cases::Table table, Text origin, Provenance provenance) const {
  const cases::Limits& limits = contest_.limits;
  std::string input = cases::to_text(table, limits);
  Solution best = puzzle_.solve({input, contest_.settings}, {.threads = 1, .cancel = cancel_});
  if (!best.optimal) throw Cancelled();
  const bool validated = !terms_.has_given_cases || !cases::first_flaw(input, limits);
  const auto [rows, cols] = limits.size_of(table);
  const std::int64_t cells = std::ssize(table.values());
  const auto work = static_cast<int>(std::min<std::int64_t>(cells * limits.layers / 40, 4));
  return std::make_shared<const Board>(
      Board{{.input = std::move(input),
             .answer = std::to_string(best.score),
             .origin = std::move(origin),
             .size = {rows, cols, cells},
             .provenance = provenance,
             .validated = validated,
             .is_small = cells <= kMostTinyCells,
             .is_tiny = cells <= kMostTinyCells,
             .is_at_limits = std::min(rows, cols) >= limits.max_side,
             .effort = work * work},
            std::move(table),
            std::move(best)});
}

PlannedCase PuzzleTask::planned_board(Size size, std::function<cases::Table()> make,
                                      const Text& origin) const {
  constexpr int kMostQuickWork = 150;
  const int layers = contest_.limits.layers;
  return planned([this, origin, make = std::move(make)](
                     Executor& /*executor*/) { return MadeCase{solved(make(), origin)}; },
                 size.rows * size.cols * layers * layers > kMostQuickWork,
                 std::min(size.rows, kSides - 1) * kSides + std::min(size.cols, kSides - 1));
}

PlannedCase PuzzleTask::given(const cases::Table& table, const Text& origin) const {
  return planned_board(
      contest_.limits.size_of(table), [table] { return table; }, origin);
}

PlannedCase PuzzleTask::generated(const Recipe& recipe) const {
  return planned_board(
      *recipe.size, [this, recipe] { return cases::make_table(puzzle_, recipe); },
      verbatim(formatted("gridmax gen {} {}", puzzle_.about().name, cases::gen_flags(recipe))));
}

}  // namespace gridmax::judge
