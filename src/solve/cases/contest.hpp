#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/cases.hpp"
#include "solve/cases/rule_check.hpp"
#include "solve/cases/table.hpp"

namespace gridmax::cases {

/// Boards of one pattern and size.
struct Batch {
  std::string_view pattern;
  Size size;
  int count = 1;
};

/// One way in which solutions go wrong. Several may share an id, such as one for each edge.
struct Mistake {
  /// Every answer that a program with this mistake might give.
  using Model = std::function<std::vector<Score>(const Table& table)>;

  std::string id;
  Text text;
  std::vector<Model> models{};  ///< Programs of different styles give different answers.
  /// It is a special case of another, and loses to that one unless a run tells them apart.
  bool is_special_case = false;
};

/// A fact about a board and its best play that may set failures apart from passes.
struct Trait {
  Text text;  ///< Such as "the best run ends at an edge". The Korean stands before a noun.
  std::function<bool(const Table& table, const Solution& best)> holds;
};

struct Replacement {
  std::string from;
  std::string to;
};

/// A submission for a package: an embedded program, with changes.
struct SampleSolution {
  std::string name;  ///< Such as "accepted/garage.cpp".
  std::string embedded;
  std::vector<Replacement> changes{};
};

/// A contest problem: a puzzle, under its own rules or a variant's, with limits.
struct Contest {
  Settings settings{};  ///< Empty unless it is a variant.
  Limits limits;
  Allowance allowance;
  std::function<Statement(Language)> statement;
  /// Takes whatever `solve` takes. Throws InputError.
  std::function<Table(const Input& input)> read;
  /// Within one size, the patterns that take longest come last.
  std::vector<Batch> plan;
  std::vector<SampleSolution> solutions;

  // A variant has none of these.
  std::vector<Mistake> (*mistakes)() = nullptr;
  std::vector<Trait> (*traits)() = nullptr;
  std::vector<Rule> rules{};
  void (*check_rules)(Prober& solution, Checklist& checklist) = nullptr;
  /// Boards for the forms of breaking a rule that the plan's patterns may miss.
  std::vector<Table> (*rule_boards)() = [] { return std::vector<Table>(); };
  /// The problem under other rules. Throws InputError.
  Contest (*variant)(const Settings& settings) = nullptr;
};

class NotAContest : public std::invalid_argument {
 public:
  explicit NotAContest(Text text) : invalid_argument(text.english), text_(std::move(text)) {}
  [[nodiscard]] const Text& text() const { return text_; }

 private:
  Text text_;
};

/// Throws NotAContest, and InputError for bad settings.
Contest contest_of(const Puzzle& puzzle, const Settings& settings = {});

/// The boards to test a solution on, smallest first. Each has a size.
std::vector<Recipe> planned_recipes(const Contest& contest, std::uint64_t seed);

/// `right`, and a wrong twin of it for each named change.
std::vector<SampleSolution> with_wrong_twins(
    const SampleSolution& right, const std::vector<std::pair<std::string, Replacement>>& changes);

std::optional<Flaw> first_flaw(std::string_view text, const Limits& limits);

}  // namespace gridmax::cases
