#include "solve/puzzles/candy/contest.hpp"

#include "gridmax/candy.hpp"
#include "solve/puzzles/candy/about.hpp"

namespace gridmax::candy {
namespace {

using cases::Table;
using cases::Trait;

Table read_table(const Input& input) { return cases::converted<std::int64_t>(read(input)); }

std::vector<cases::Batch> plan() {
  // clang-format off
  return {
      {"planted", {3, 3}, 30}, {"random", {3, 3}, 6}, {"near-misses", {3, 3}, 6},
      {"few-colours", {3, 3}, 2}, {"odd-one-out", {3, 3}, 2}, {"quiet", {3, 3}},
      {"block", {3, 3}, 4},
      {"planted", {4, 4}, 34}, {"near-misses", {4, 4}, 10}, {"random", {4, 4}, 4},
      {"few-colours", {4, 4}, 2}, {"block", {4, 4}, 4},
      {"planted", {5, 5}, 26}, {"near-misses", {5, 5}, 7}, {"few-colours", {5, 5}, 4},
      {"planted", {6, 6}, 14}, {"near-misses", {7, 7}, 6}, {"random", {8, 8}, 4},
      {"few-colours", {10, 10}, 4}, {"near-misses", {12, 12}, 3}, {"planted", {13, 13}, 10},
      {"random", {20, 20}, 2}, {"planted", {33, 33}, 2},
      {"odd-one-out", {50, 50}}, {"few-colours", {50, 50}}, {"random", {50, 50}},
      {"planted", {50, 50}, 4}, {"quiet", {50, 50}}};
  // clang-format on
}

struct Winner {
  Box swap;
  Box run;
  Box board;
};

Trait of_winner(Text text, bool (*test)(const Winner& winner)) {
  return {std::move(text), [test](const Table& table, const Solution& best) {
            return test({bounding_box(best.moves.front().cells), best.run.value(), table.box()});
          }};
}

bool is_across(Box box) { return box.rows() == 1; }
bool is_touched(const Winner& it) {
  return it.run.contains(it.swap.first) || it.run.contains(it.swap.last);
}

std::vector<Trait> traits() {
  using It = const Winner&;
  return {
      of_winner({"the best run lies in a row", "정답인 줄이 가로인"},
                [](It it) { return is_across(it.run); }),
      of_winner({"the best run lies in a column", "정답인 줄이 세로인"},
                [](It it) { return !is_across(it.run); }),
      of_winner({"the best swap is within a row", "좌우로 바꿔야 정답인"},
                [](It it) { return is_across(it.swap); }),
      of_winner({"the best swap is within a column", "위아래로 바꿔야 정답인"},
                [](It it) { return !is_across(it.swap); }),
      of_winner({"the best run is there before the swap", "정답인 줄이 바꾸기 전부터 있는"},
                [](It it) { return !is_touched(it); }),
      of_winner({"the best run is made by the swap", "정답인 줄이 바꿔서 만들어지는"}, is_touched),
      of_winner(
          {"the best swap is along the run's own line", "정답인 줄과 같은 방향으로 바꿔야 하는"},
          [](It it) { return is_touched(it) && is_across(it.run) == is_across(it.swap); }),
      of_winner({"the best swap brings a candy in from the side", "옆 줄의 사탕을 끌어와야 하는"},
                [](It it) { return is_touched(it) && is_across(it.run) != is_across(it.swap); }),
      of_winner({"the best run reaches the end of its line", "정답인 줄이 판의 끝까지 가는"},
                [](It it) {
                  return is_across(it.run) ? it.run.last.col == it.board.cols()
                                           : it.run.last.row == it.board.rows();
                }),
      of_winner(
          {"the best run starts at the start of its line", "정답인 줄이 첫 칸에서 시작하는"},
          [](It it) { return (is_across(it.run) ? it.run.first.col : it.run.first.row) == 1; }),
      of_winner(
          {"the best run stops short of the end of its line", "정답인 줄이 판의 끝에 닿지 않는"},
          [](It it) {
            return is_across(it.run) ? it.run.last.col < it.board.cols()
                                     : it.run.last.row < it.board.rows();
          }),
      of_winner({"the best swap lies wholly in the last row or the last column",
                 "마지막 행이나 마지막 열 안에서 바꿔야 하는"},
                [](It it) {
                  return it.swap.first.row == it.board.rows() ||
                         it.swap.first.col == it.board.cols();
                }),
      of_winner({"the best swap touches the last row or the last column",
                 "마지막 행이나 마지막 열의 사탕을 바꿔야 하는"},
                [](It it) {
                  return it.swap.last.row == it.board.rows() || it.swap.last.col == it.board.cols();
                }),
      of_winner({"the best swap brings a candy in from the first row or the first column",
                 "첫 행이나 첫 열의 사탕을 끌어와야 하는"},
                [](It it) {
                  return is_touched(it) && !it.run.contains(it.swap.first) &&
                         (is_across(it.swap) ? it.swap.first.col : it.swap.first.row) == 1;
                }),
      of_winner({"the best swap touches the first row or the first column",
                 "첫 행이나 첫 열의 사탕을 바꿔야 하는"},
                [](It it) { return it.swap.first.row == 1 || it.swap.first.col == 1; })};
}

std::vector<cases::SampleSolution> solutions() {
  auto all = cases::with_wrong_twins(
      {"accepted/candy.cpp", "solve/puzzles/candy/embedded/candy.cpp"},
      {{"swap_not_undone", {"  std::swap(other, one);\n", ""}},
       {"swaps_only_across", {"if (row + 1 < n)", "if (false)"}},
       {"rows_only", {"{best, across, down}", "{best, across}"}},
       {"run_not_reset", {"across + 1 : 1", "across + 1 : across"}},
       {"skips_diagonal",
        {"      if (col + 1 < n)", "      if (row == col) continue;\n      if (col + 1 < n)"}}});
  all.push_back({"accepted/candy.py", "solve/puzzles/candy/embedded/candy.py"});
  return all;
}

}  // namespace

const cases::Contest& contest() {
  static const cases::Contest contest{
      .limits = generator().usual,
      .allowance = *about().allowance,
      .statement = [](Language language) { return statement(language); },
      .read = read_table,
      .plan = plan(),
      .solutions = solutions(),
      .mistakes = mistakes,
      .traits = traits,
      .rules = rules_to_check(),
      .check_rules = check_rules,
      .rule_boards = rule_boards};
  return contest;
}

}  // namespace gridmax::candy
