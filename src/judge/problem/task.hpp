#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/catalog.hpp"
#include "judge/input/traits.hpp"
#include "judge/problem/comparison.hpp"
#include "solve/cases/contest.hpp"

// What is asked of a solution.
namespace gridmax::judge {

/// A puzzle's input, as its rules see it.
struct Board {
  cases::Table table;
  Size size;
  Solution best;
};

enum class Maker { problem, shrinker, grower };

struct Case {
  std::string input;
  std::string answer;
  Text origin;
  bool validated = true;  ///< Whether a validator has accepted it.
  std::optional<Board> board{};
  Maker maker = Maker::problem;
  bool has_stored_answer = false;
  std::vector<std::string> checker_flags{};

  [[nodiscard]] bool is_ours() const { return maker != Maker::problem; }
};
using SharedCase = std::shared_ptr<const Case>;

/// A case that is made only if its turn comes, since the largest take a while.
struct PlannedCase {
  Size size;                         ///< Zero unless it is a board.
  std::function<SharedCase()> make;  ///< Null if the case is dropped.
  bool is_large = false;             ///< Or it may be, as far as can be told before it is made.
};

/// A case that `make` is asked for just once, by whichever thread is first.
PlannedCase lazily(Size size, std::function<SharedCase()> make);

/// Members throw Error for a fault of the problem, and Cancelled. They are safe across threads.
class Task {
 public:
  virtual ~Task() = default;

  [[nodiscard]] virtual Allowance allowance() const = 0;

  /// The cases that decide the verdict, the smallest first.
  virtual const std::vector<PlannedCase>& plan() = 0;
  /// Small cases beyond those, for studying a failure. Each series has others.
  virtual std::vector<PlannedCase> spares(int series) = 0;
  /// A case of our own making, or null if the problem does not allow that input.
  virtual SharedCase make_case(std::string input, const Text& origin) = 0;

  /// Nothing if `output` is a right answer. By default, tokens are compared.
  virtual std::optional<Mismatch> mismatch(const Case& on, std::string_view output);
  /// For a program of our making, whose output a checker need not be able to read.
  bool accepts(const Case& on, std::string_view output);
  /// Asked before a failure on this case is believed. It may take a while.
  virtual bool vouches_for(const Case& /*on*/) { return true; }

  /// The layout of inputs like this one, if they are not boards and others can be answered.
  virtual std::optional<format::Format> format_of(const Case& /*on*/) { return std::nullopt; }
  /// Those whose stored answer a reference contradicts, so that one of the two is wrong.
  virtual std::vector<SharedCase> disputed_cases() { return {}; }
  /// Of faults in the problem, since it was last asked.
  virtual std::vector<Text> take_warnings() { return {}; }

  /// Null unless its cases are boards.
  [[nodiscard]] virtual const cases::Contest* contest() const { return nullptr; }
  /// Whether the user chose the cases, and so wants to hear of those.
  [[nodiscard]] virtual bool has_given_cases() const { return false; }
  [[nodiscard]] virtual std::optional<Scene> picture(const Case& on, Language language) const;
};

}  // namespace gridmax::judge
