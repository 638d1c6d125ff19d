#include "solve/puzzles/garage/contest.hpp"

#include <algorithm>
#include <set>

#include "base/refuse.hpp"
#include "gridmax/garage.hpp"
#include "solve/puzzles/garage/about.hpp"

namespace gridmax::garage {
namespace {

using cases::Table;
using cases::Trait;

// Most boards are tiny, since an ordinary solution takes time N^8.
std::vector<cases::Batch> plan() {
  std::vector<cases::Batch> batches;
  const auto add = [&](int side, std::initializer_list<std::pair<std::string_view, int>> counts) {
    for (const auto& [pattern, count] : counts) batches.push_back({pattern, {side, side}, count});
  };
  // clang-format off
  add(1, {{"one-colour", 1}, {"all-different", 1}});
  add(2, {{"random", 8}, {"few-colours", 4}, {"one-colour", 2}, {"poor-start", 4}, {"layers", 3},
          {"large-colours", 3}, {"lookalikes", 5}, {"checkerboard", 1}, {"all-different", 1}});
  add(3, {{"random", 16}, {"few-colours", 4}, {"poor-start", 12}, {"layers", 3}, {"towers", 6},
          {"large-colours", 3}, {"lookalikes", 5}, {"winding", 3}, {"many-colours", 6},
          {"corner", 12}});
  add(4, {{"random", 12}, {"few-colours", 3}, {"poor-start", 8}, {"layers", 3}, {"towers", 3},
          {"winding", 4}, {"many-colours", 3}});
  add(5, {{"random", 4}, {"few-colours", 2}, {"poor-start", 4}, {"winding", 2}});
  add(6, {{"random", 4}, {"poor-start", 4}, {"towers", 1}});
  add(8, {{"layers", 1}, {"large-colours", 1}, {"poor-start", 2}, {"many-colours", 1}});
  add(11, {{"few-colours", 1}, {"random", 1}, {"poor-start", 2}});
  add(14, {{"few-colours", 1}, {"layers", 1}});
  add(15, {{"one-colour", 1}, {"few-colours", 1}, {"layers", 2}, {"towers", 1}, {"winding", 1},
           {"large-colours", 1}, {"poor-start", 2}, {"checkerboard", 1}, {"all-different", 1}});
  // clang-format on
  return batches;
}

using MoveTest = bool (*)(const Game& game, const Move& move);

// A trait that holds if any move of the best play passes the test.
Trait of_a_move(Text text, MoveTest test) {
  return {std::move(text), [test](const Table& table, const Solution& best) {
            Game game(cases::converted<Colour>(table));
            return std::any_of(best.moves.begin(), best.moves.end(), [&](const Move& move) {
              const bool passes = test(game, move);
              game.play(move.cells.front());
              return passes;
            });
          }};
}

bool is_not_biggest(const Game& game, const Move& move) {
  const std::vector<Move> moves = game.moves();
  return std::any_of(moves.begin(), moves.end(),
                     [&](const Move& other) { return other.gain > move.gain; });
}

bool meets_reserve(const Game& game, const Move& /*move*/) {
  for (int col = 1; col <= game.cols(); ++col) {
    if (game.at({1, col}) == game.at({0, col})) return true;
  }
  return false;
}

bool turns_back(const Game& /*game*/, const Move& move) {
  const auto has = [&](Cell cell) {
    return std::binary_search(move.cells.begin(), move.cells.end(), cell);
  };
  return std::any_of(move.cells.begin() + 1, move.cells.end(), [&](Cell cell) {
    return !has({cell.row - 1, cell.col}) && !has({cell.row, cell.col - 1});
  });
}

bool digs_deep(const Table& table, const Solution& best) {
  std::vector<int> cleared(static_cast<std::size_t>(table.cols()) + 1);
  for (std::size_t turn = 0; turn + 1 < best.moves.size(); ++turn) {
    for (const Cell cell : best.moves[turn].cells) ++cleared[cell.col];
  }
  return *std::max_element(cleared.begin(), cleared.end()) > table.rows() / kContestTurns;
}

std::vector<Trait> traits() {
  return {
      of_a_move({"the best play passes up a bigger gain on some turn",
                 "최선의 수순이 어느 턴에서 더 큰 점수를 포기하는"},
                is_not_biggest),
      of_a_move({"the best play takes a lone car", "최선의 수순에서 차를 한 대만 없애는 턴이 있는"},
                [](const Game&, const Move& move) { return move.cells.size() == 1; }),
      of_a_move({"a group reaches the top row, with its own colour above it in the reserve",
                 "맨 윗줄의 차 바로 위에 같은 색 차가 대기하는"},
                meets_reserve),
      of_a_move({"a group of the best play reaches the garage's top row",
                 "최선의 수순의 무리가 차고 맨 윗줄에 닿는"},
                [](const Game&, const Move& move) { return move.cells.front().row == 1; }),
      of_a_move(
          {"a group of the best play reaches the floor", "최선의 수순의 무리가 바닥에 닿는"},
          [](const Game& game, const Move& move) { return move.cells.back().row == game.rows(); }),
      of_a_move({"a group of the best play is in the last column",
                 "최선의 수순의 무리가 마지막 열에 닿는"},
                [](const Game& game, const Move& move) {
                  return bounding_box(move.cells).last.col == game.cols();
                }),
      of_a_move(
          {"a group of the best play does not fill its rectangle",
           "최선의 수순의 무리가 직사각형을 꽉 채우지 않는"},
          [](const Game&, const Move& move) { return move.gain > 2 * std::ssize(move.cells); }),
      of_a_move({"a group of the best play cannot be walked by going only right and down",
                 "최선의 수순의 무리를 오른쪽과 아래로만 가서는 다 돌 수 없는"},
                turns_back),
      {{"the best play brings in cars from the top N rows",
        "최선의 수순에서 맨 위 N개 행의 차가 들어오는"},
       digs_deep},
      {{"no two cars have the same colour", "모든 차의 색이 서로 다른"},
       [](const Table& table, const Solution&) {
         return std::set(table.values().begin(), table.values().end()).size() ==
                table.values().size();
       }}};
}

std::vector<cases::SampleSolution> solutions() {
  return cases::with_wrong_twins(
      {"accepted/garage.cpp", "solve/puzzles/garage/embedded/garage.cpp"},
      {{"no_singles",
        {"      const int rest =",
         "      if (group.size() == 1) continue;\n      const int rest ="}},
       {"no_rectangle",
        {"(high.col - low.col + 1) * (high.row - low.row + 1)", "static_cast<int>(group.size())"}},
       {"right_and_up_only", {"Car{1, 0}, Car{0, -1}, Car{-1, 0}}", "Car{1, 0}}"}},
       {"diagonal_neighbours",
        {"Car{-1, 0}}", "Car{-1, 0}, Car{1, 1}, Car{1, -1}, Car{-1, 1}, Car{-1, -1}}"}},
       {"short_colours",
        {"cars[col][row] != cars[car.col][car.row]",
         "short(cars[col][row]) != short(cars[car.col][car.row])"}}});
}

}  // namespace

Table read_table(const Input& input, int turns) {
  const Board board = read(input, {turns});
  if (const int rows = board.cars.rows(); rows != turns * board.height) {
    const Place end{std::min(rows, turns * board.height) + 2};
    throw rows < turns * board.height
        ? input_error(ErrorCode::missing_rows, end, rows, turns * board.height)
        : input_error(ErrorCode::too_many_rows, end, rows, turns * board.height);
  }
  return cases::converted<std::int64_t>(board.cars);
}

const cases::Contest& contest() {
  static const cases::Contest contest{
      .limits = generator().usual,
      .allowance = *about().allowance,
      .statement = [](Language language) { return statement(language); },
      .read = [](const Input& input) { return read_table(input, kContestTurns); },
      .plan = plan(),
      .solutions = solutions(),
      .mistakes = mistakes,
      .traits = traits,
      .rules = rules_to_check(),
      .check_rules = check_rules,
      .rule_boards = rule_boards,
      .variant = variant};
  return contest;
}

}  // namespace gridmax::garage
