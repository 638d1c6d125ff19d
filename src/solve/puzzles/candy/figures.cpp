#include "solve/puzzles/candy/figures.hpp"

#include "base/cells.hpp"
#include "base/text.hpp"

namespace gridmax::candy {
namespace {

constexpr Box kFigureBoard{{1, 1}, {kFigureBoardSide, kFigureBoardSide}};

/// A run in a row, from column 0. Its candy at `gap` is moved by `away`, if that is any way.
struct Form {
  Making making;
  int length;
  int gap = 0;
  Cell away{};
};

Cell flipped(Cell cell, bool is_down) { return is_down ? Cell{cell.col, cell.row} : cell; }

std::optional<PlantedRun> planted(const Form& form, int number, Cell start, bool is_down) {
  const Cell end{start.row, start.col + form.length - 1};
  const Cell gap{start.row, start.col + form.gap};
  const Cell moved{gap.row + form.away.row, gap.col + form.away.col};
  if (!kFigureBoard.contains(end) || !kFigureBoard.contains(moved)) return std::nullopt;
  std::vector<Cell> figure;
  for (const Cell cell : cells_of(Box{start, end})) figure.push_back(cell == gap ? moved : cell);
  PlantedRun run{.making = form.making,
                 .is_down = is_down,
                 .form = number,
                 .fills_line = form.length == kFigureBoardSide,
                 .run = {flipped(start, is_down), flipped(end, is_down)},
                 .swap = std::nullopt,
                 .table = board_showing(figure, is_down)};
  if (moved != gap)
    run.swap = bounding_box(std::array{flipped(gap, is_down), flipped(moved, is_down)});
  return run;
}

}  // namespace

cases::Table board_showing(const std::vector<Cell>& figure, bool is_down, int phase) {
  cases::Table table(kFigureBoardSide, kFigureBoardSide);
  for (const Cell cell : cells_of(table)) table[cell] = u8"PZY"[(cell.row + cell.col + phase) % 3];
  for (const Cell cell : figure) table[flipped(cell, is_down)] = 'C';
  return table;
}

std::vector<Cell> figure_drawn(std::string_view drawing, Cell corner) {
  std::vector<Cell> cells;
  for (const std::string_view line : split(drawing, '/')) {
    for (int col = 0; col < std::ssize(line); ++col) {
      if (line[col] == 'X') cells.push_back({corner.row, corner.col + col});
    }
    ++corner.row;
  }
  return cells;
}

std::vector<PlantedRun> planted_runs() {
  constexpr int kLength = 5;
  std::vector<Form> forms{{Making::along_its_line, kLength, 0, {0, -1}},
                          {Making::along_its_line, kLength, kLength - 1, {0, 1}},
                          {Making::untouched, kLength},
                          {Making::untouched, kFigureBoardSide}};
  for (const int side : {-1, 1}) {
    for (const int gap : {0, 2, 4})
      forms.push_back({Making::from_the_side, kLength, gap, {side, 0}});
    forms.push_back({Making::from_the_side, kFigureBoardSide, 3, {side, 0}});
  }
  // Each row and each first column comes up, and some gaps fall on the diagonal.
  const std::vector<Cell> starts{{1, 1}, {1, 4}, {8, 1}, {8, 4}, {4, 1}, {5, 4}, {1, 2},
                                 {8, 3}, {2, 2}, {7, 3}, {4, 2}, {3, 3}, {6, 2}};
  std::vector<PlantedRun> runs;
  for (int number = 0; number < std::ssize(forms); ++number) {
    for (const bool is_down : {false, true}) {
      for (const Cell start : starts) {
        if (auto run = planted(forms[number], number, start, is_down))
          runs.push_back(std::move(*run));
      }
    }
  }
  return runs;
}

}  // namespace gridmax::candy
