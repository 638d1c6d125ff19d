#include "solve/puzzles/tetromino/contest.hpp"

#include <algorithm>

#include "base/refuse.hpp"
#include "gridmax/tetromino.hpp"
#include "solve/puzzles/tetromino/about.hpp"
#include "solve/puzzles/tetromino/names.hpp"

namespace gridmax::tetromino {
namespace {

using cases::Table;
using cases::Trait;

std::vector<cases::Batch> plan() {
  // clang-format off
  return {
      {"random", {4, 4}, 6}, {"corner", {4, 4}, 19}, {"few-values", {4, 4}, 4},
      {"all-equal", {4, 4}, 2}, {"lone-peak", {4, 4}, 4}, {"near-misses", {4, 4}, 6},
      {"corner", {4, 5}, 19}, {"random", {4, 5}, 3}, {"near-misses", {4, 5}, 3},
      {"corner", {5, 4}, 19}, {"random", {5, 4}, 3}, {"near-misses", {5, 4}, 3},
      {"corner", {5, 5}, 19}, {"close-values", {5, 5}, 4}, {"ascending", {5, 5}},
      {"planted", {6, 6}, 19}, {"slow-start", {6, 6}, 19}, {"near-misses", {6, 7}, 4},
      {"random", {4, 12}, 2}, {"random", {12, 4}, 2}, {"few-values", {8, 8}, 2},
      {"near-misses", {12, 12}, 4}, {"planted", {17, 30}, 2}, {"near-misses", {40, 33}, 2},
      {"far-corner", {4, 500}}, {"near-misses", {4, 500}},
      {"far-corner", {500, 4}}, {"near-misses", {500, 4}}, {"close-values", {120, 130}},
      {"far-corner", {500, 500}}, {"near-misses", {500, 500}}, {"all-equal", {500, 500}},
      {"ascending", {500, 500}}, {"lone-peak", {500, 500}}};
  // clang-format on
}

Trait touching(const Phrase& line, bool (*test)(Box piece, Box board)) {
  return {worded({"the best piece covers {0}", "정답 조각이 {0}<을/를> 덮는"}, line),
          [test](const Table& table, const Solution& best) {
            return test(bounding_box(best.moves.front().cells), table.box());
          }};
}

// The best piece is one of `letters`, in any orientation.
Trait shaped(const Phrase& text, std::string_view letters) {
  return {worded({"the best piece is {0}", "정답 조각이 {0} 모양인"}, text),
          [letters](const Table&, const Solution& best) {
            const std::string name = piece_name(best.moves.front().cells, Language::english);
            return letters.find(name.front()) != std::string_view::npos;
          }};
}

bool avoids_largest(const Table& table, const Solution& best) {
  const auto largest = *std::max_element(table.values().begin(), table.values().end());
  const std::vector<Cell>& cells = best.moves.front().cells;
  return std::none_of(cells.begin(), cells.end(),
                      [&](Cell cell) { return table[cell] == largest; });
}

std::vector<Trait> traits() {
  std::vector<Trait> all{
      touching({"the first row", "첫 행"}, [](Box piece, Box) { return piece.first.row == 1; }),
      touching({"the first column", "첫 열"}, [](Box piece, Box) { return piece.first.col == 1; }),
      touching({"the last row", "마지막 행"},
               [](Box piece, Box board) { return piece.last.row == board.rows(); }),
      touching({"the last column", "마지막 열"},
               [](Box piece, Box board) { return piece.last.col == board.cols(); }),
      touching({"a cell on the edge", "가장자리 칸"},
               [](Box piece, Box board) {
                 return piece.first.row == 1 || piece.first.col == 1 ||
                        piece.last.row == board.rows() || piece.last.col == board.cols();
               }),
      shaped({"a straight I", "일자"}, "I"),
      shaped({"a square O", "정사각형"}, "O"),
      shaped({"a T", "ㅜ"}, "T"),
      shaped({"an S or a Z", "S나 Z"}, "SZ"),
      shaped({"an L or a J", "L이나 J"}, "LJ"),
      {{"the best piece does not cover the largest value", "정답 조각이 가장 큰 수를 덮지 않는"},
       avoids_largest},
      {{"the board is not square", "정사각형이 아닌"},
       [](const Table& it, auto&) { return it.rows() != it.cols(); }},
      {{"the board has more rows than columns", "행이 열보다 많은"},
       [](const Table& it, auto&) { return it.rows() > it.cols(); }},
      {{"the board has more columns than rows", "열이 행보다 많은"},
       [](const Table& it, auto&) { return it.rows() < it.cols(); }}};
  for (const Pieces pieces; const Shape& shape : pieces.shapes()) {
    all.push_back(
        {worded({"the best piece lies like {0}", "정답 조각이 {0} 모양인"}, to_drawing(shape)),
         [one = Pieces({shape}, Orientations::fixed)](const Table&, const Solution& best) {
           return one.contains(best.moves.front().cells);
         }});
  }
  return all;
}

std::vector<cases::SampleSolution> solutions() {
  auto all = cases::with_wrong_twins(
      {"accepted/tetromino.cpp", "solve/puzzles/tetromino/embedded/tetromino.cpp"},
      {{"misses_t", {", best_t(row, col)}", "}"}},
       {"misses_one_t", {"int arm = 0", "int arm = 1"}},
       {"skips_last_row", {"row >= 0 && row < rows", "row >= 0 && row < rows - 1"}},
       {"mark_not_cleared", {"  grid[row][col] = value;\n", ""}},
       {"cell_counted_twice", {"  grid[row][col] = kUnusable;\n", ""}}});
  all.push_back({"accepted/tetromino.py", "solve/puzzles/tetromino/embedded/tetromino.py"});
  return all;
}

}  // namespace

Table read_table(const Input& input, const Pieces& pieces) {
  const Board board = read(input);
  solve(board, pieces);  // refuses a grid that no piece fits
  return cases::converted<std::int64_t>(board);
}

const cases::Contest& contest() {
  static const cases::Contest contest{
      .limits = generator().usual,
      .allowance = *about().allowance,
      .statement = [](Language language) { return statement(language); },
      .read = [](const Input& input) { return read_table(input, {}); },
      .plan = plan(),
      .solutions = solutions(),
      .mistakes = mistakes,
      .traits = traits,
      .rules = rules_to_check(),
      .check_rules = check_rules,
      .variant = variant};
  return contest;
}

}  // namespace gridmax::tetromino
