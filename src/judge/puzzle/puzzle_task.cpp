#include "judge/puzzle/puzzle_task.hpp"

#include <algorithm>

#include "base/refuse.hpp"
#include "solve/cases/generator.hpp"

namespace gridmax::judge {
namespace {

int longest_side(Size size) { return std::max(size.rows, size.cols); }

void sort_by_size(std::vector<PlannedCase>& all) {
  std::stable_sort(all.begin(), all.end(), [](const PlannedCase& one, const PlannedCase& other) {
    return std::pair(one.size.rows * one.size.cols, one.size) <
           std::pair(other.size.rows * other.size.cols, other.size);
  });
}

}  // namespace

PuzzleTask::PuzzleTask(const Puzzle& puzzle, const Options& options)
    : puzzle_(puzzle),
      contest_(cases::contest_of(puzzle, options.settings)),
      seed_(options.seed),
      max_size_(options.max_size),
      cancel_(options.cancel),
      has_given_cases_(!options.data.empty()) {
  for (const auto& [name, input] : options.data) plan_.push_back(given(input, verbatim(name)));
  sort_by_size(plan_);
  if (!has_given_cases_) {
    for (const Sample& sample : contest_.statement(Language::english).samples) {
      plan_.push_back(given(sample.input, worded({"sample {0}", "예제 {0}"}, plan_.size() + 1)));
    }
    for (const Recipe& recipe : cases::planned_recipes(contest_, seed_)) {
      plan_.push_back(generated(recipe));
    }
  }

  int least = longest_side(plan_.front().size);
  for (const PlannedCase& one : plan_) least = std::min(least, longest_side(one.size));
  std::erase_if(plan_, [&](const PlannedCase& one) { return !is_wanted(one.size); });
  if (plan_.empty()) {
    throw bad_option(
        "--max-size", *max_size_,
        worded({"{0} or more, the side of the smallest board", "가장 작은 판의 크기인 {0} 이상"},
               least));
  }
}

std::vector<PlannedCase> PuzzleTask::spares(int series) {
  constexpr int kMostCells = 50;
  constexpr std::uint64_t kPlans = 3;
  const int most_cells =
      std::max(kMostCells, 2 * contest_.limits.min_side * contest_.limits.min_side);
  std::vector<PlannedCase> all;
  for (std::uint64_t plan = series * kPlans; plan < (series + 1) * kPlans; ++plan) {
    for (const Recipe& recipe : cases::planned_recipes(contest_, seed_ + plan)) {
      const int cells = recipe.size->rows * recipe.size->cols * contest_.limits.layers;
      if (cells <= most_cells && is_wanted(*recipe.size)) all.push_back(generated(recipe));
    }
  }
  sort_by_size(all);
  return all;
}

SharedCase PuzzleTask::make_case(std::string input, const Text& origin) {
  if (cases::first_flaw(input, contest_.limits)) return nullptr;
  return solved(contest_.read(input), origin);
}

std::optional<Scene> PuzzleTask::picture(const Case& on, Language language) const {
  return puzzle_.draw({on.input, contest_.settings}, on.board.value().best, {.language = language});
}

SharedCase PuzzleTask::solved(cases::Table table, Text origin) const {
  std::string input = cases::to_text(table, contest_.limits);
  Solution best = puzzle_.solve({input, contest_.settings}, {.threads = 1, .cancel = cancel_});
  if (!best.optimal) throw Cancelled();
  const bool validated = !has_given_cases_ || !cases::first_flaw(input, contest_.limits);
  const Size size = contest_.limits.size_of(table);
  return std::make_shared<const Case>(Case{std::move(input), std::to_string(best.score),
                                           std::move(origin), validated,
                                           Board{std::move(table), size, std::move(best)}});
}

PlannedCase PuzzleTask::given(const std::string& input, const Text& origin) const {
  cases::Table table = contest_.read(input);
  const Size size = contest_.limits.size_of(table);
  return lazily(size, [this, table = std::move(table), origin] { return solved(table, origin); });
}

PlannedCase PuzzleTask::generated(const Recipe& recipe) const {
  return lazily(*recipe.size, [this, recipe] {
    return solved(
        cases::make_table(puzzle_, recipe),
        verbatim(formatted("gridmax gen {} {}", puzzle_.about().name, cases::gen_flags(recipe))));
  });
}

bool PuzzleTask::is_wanted(Size size) const {
  return !max_size_ || longest_side(size) <= *max_size_;
}

}  // namespace gridmax::judge
