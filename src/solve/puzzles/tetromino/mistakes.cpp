// Each model is a choice among the placements.

#include <algorithm>
#include <set>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "gridmax/tetromino.hpp"
#include "solve/puzzles/tetromino/contest.hpp"

namespace gridmax::tetromino {
namespace {

using cases::Mistake;
using cases::Table;
using Answers = Mistake::Model;
using Shapes = std::vector<Shape>;

constexpr Phrase kLastRow{"the last row", "마지막 행"};
constexpr Phrase kLastColumn{"the last column", "마지막 열"};
constexpr Phrase kLastLines{"the last row or the last column", "마지막 행과 마지막 열"};

const Shapes& all_shapes() {
  static const Pieces pieces;
  return pieces.shapes();
}

// A piece that is moved past an edge comes back on the far side.
Score covered(const Table& table, const Shape& shape, Cell corner) {
  Score sum = 0;
  for (const Cell cell : shape) {
    sum += table[{(corner.row + cell.row - 2) % table.rows() + 1,
                  (corner.col + cell.col - 2) % table.cols() + 1}];
  }
  return sum;
}

Score best_within(const Table& table, Box area, const Shapes& shapes = all_shapes()) {
  Score best = 0;
  for (const Shape& shape : shapes) {
    const Box box = bounding_box(shape);
    const Cell last{area.last.row - box.rows() + 1, area.last.col - box.cols() + 1};
    for (const Cell corner : cells_of(Box{area.first, last})) {
      best = std::max(best, covered(table, shape, corner));
    }
  }
  return best;
}

Answers lacking(const Shapes& missing) {
  Shapes shapes;
  std::set_difference(all_shapes().begin(), all_shapes().end(), missing.begin(), missing.end(),
                      std::back_inserter(shapes));
  return
      [shapes](const Table& table) { return std::vector{best_within(table, table.box(), shapes)}; };
}

Shapes rotations_of(std::string_view drawings) {
  Shapes pieces;
  for (const std::string_view drawing : words(drawings)) pieces.push_back(parse_shape(drawing));
  return Pieces(pieces, Orientations::rotations).shapes();
}

Answers trimmed(Cell top_left, Cell bottom_right) {
  return [=](const Table& table) {
    return std::vector{
        best_within(table, {{1 + top_left.row, 1 + top_left.col},
                            {table.rows() - bottom_right.row, table.cols() - bottom_right.col}})};
  };
}

// Only `short_ones` stay off the edge.
Answers trimmed_for(const Shapes& short_ones, Cell bottom_right) {
  return [=, others = lacking(short_ones)](const Table& table) {
    const Cell last{table.rows() - bottom_right.row, table.cols() - bottom_right.col};
    return std::vector{
        std::max(others(table).front(), best_within(table, {{1, 1}, last}, short_ones))};
  };
}

Score best_over(const Table& table, Cell wanted) {
  Score best = 0;
  for (const Shape& shape : all_shapes()) {
    const Box box = bounding_box(shape);
    for (const Cell cell : shape) {
      const Cell corner{wanted.row - cell.row + 1, wanted.col - cell.col + 1};
      const Cell last{corner.row + box.rows() - 1, corner.col + box.cols() - 1};
      if (!table.contains(corner) || !table.contains(last)) continue;
      best = std::max(best, covered(table, shape, corner));
    }
  }
  return best;
}

// The program may start from every largest cell, or from any one of them.
std::vector<Score> from_largest(const Table& table) {
  const auto largest = *std::max_element(table.values().begin(), table.values().end());
  std::set<Score> sums;
  for (const Cell cell : cells_of(table)) {
    if (table[cell] == largest) sums.insert(best_over(table, cell));
  }
  return {sums.begin(), sums.end()};
}

// Which pieces wrap depends on where the program anchors its shapes, so any of them may.
std::vector<Score> wrapping(const Table& table) {
  const Score right = best_within(table, table.box());
  std::set<Score> sums{right};
  for (const Shape& shape : all_shapes()) {
    for (const Cell corner : cells_of(table)) {
      sums.insert(std::max(right, covered(table, shape, corner)));
    }
  }
  return {sums.begin(), sums.end()};
}

std::string picture(const Shape& shape) {
  std::string text;
  for (const std::string drawing = to_drawing(shape); const auto row : split(drawing, '/')) {
    text.append("\n    ").append(row);
  }
  return text;
}

void add_short_loops(std::vector<Mistake>& all) {
  const auto add = [&](const Text& which, const Shapes& shapes, const std::string& drawing) {
    for (const auto& [lines, edge] :
         {std::pair{kLastRow, Cell{1, 0}}, {kLastColumn, {0, 1}}, {kLastLines, {1, 1}}}) {
      all.push_back({"short-loop",
                     worded({"It never puts {0} in {1}. Check the bounds of that loop.{2}",
                             "{0}<을/를> {1}에는 놓지 않습니다. 그 반복문의 범위를 확인하세요.{2}"},
                            which, lines, drawing),
                     {trimmed_for(shapes, edge)},
                     true});
    }
  };
  Shapes in_six_cells;
  for (const Shape& shape : all_shapes()) {
    add(worded({"the piece {0}", "{0} 모양의 조각"}, to_drawing(shape)), {shape}, picture(shape));
    const Box box = bounding_box(shape);
    if (box.rows() * box.cols() == 6) in_six_cells.push_back(shape);
  }
  add({"the pieces that fit a 2 x 3 box", "2 x 3 상자에 들어가는 조각"}, in_six_cells, "");
}

}  // namespace

std::vector<Mistake> mistakes() {
  std::vector<Mistake> all{
      {"misses-t",
       {"It never tries the T. A walk of four steps cannot branch, so add the four T shapes apart, "
        "or let the walk go on from its second cell twice.",
        "ㅜ 모양을 시도하지 않습니다. 네 칸을 한 줄로 걷는 탐색은 갈라질 수 없으니, ㅜ 모양 네 "
        "가지를 따로 더하거나 두 번째 칸에서 두 번 뻗어 나가게 하세요."},
       {lacking(rotations_of("XXX/.X."))}},
      {"starts-at-largest",
       {"It tries only pieces that cover a largest cell. Four middling cells can beat a large one "
        "among small ones, so start from every cell.",
        "가장 큰 수를 덮는 조각만 시도합니다. 중간 크기의 수 넷이 더 클 수도 있으니, 모든 칸에서 "
        "시작하세요."},
       {from_largest}},
      {"wraps-around",
       {"It lets a piece run off one edge and come back on the far side. An index of -1 is no "
        "error in Python, so check that each index is 0 or more.",
        "조각이 판의 한쪽 끝을 넘어 반대쪽으로 이어집니다. 파이썬에서는 인덱스 -1이 오류가 아니니, "
        "인덱스가 0 이상인지 확인하세요."},
       {wrapping}}};

  for (const std::string_view missing :
       {"X./X./XX XX./.XX", "X./X./XX .XX/XX.", ".X/.X/XX XX./.XX", ".X/.X/XX .XX/XX.", "X./X./XX",
        ".X/.X/XX", "XX./.XX", ".XX/XX."}) {
    all.push_back(
        {"misses-mirrors",
         worded({"It turns the pieces but does not mirror them all. The L and the S each have a "
                 "mirror image, which makes 19 orientations. This one is never tried:{0}",
                 "조각을 돌리기만 하고 뒤집은 모양은 빠뜨렸습니다. L과 S는 뒤집은 모양이 따로 "
                 "있어서 모두 19가지입니다. 이 모양을 시도하지 않습니다:{0}"},
                picture(parse_shape(words(missing).front()))),
         {lacking(rotations_of(missing))}});
  }
  for (const Shape& shape : all_shapes()) {
    all.push_back({"misses-orientation",
                   worded({"It lacks one of the 19 orientations, {0}:{1}",
                           "19가지 모양 가운데 {0} 모양이 빠졌습니다:{1}"},
                          to_drawing(shape), picture(shape)),
                   {lacking({shape})}});
  }
  const auto add_edge = [&](const Phrase& lines, Cell top_left, Cell bottom_right) {
    all.push_back(
        {"skips-edge",
         worded(
             {"It never covers {0}. Look for a loop bound or a range check that is "
              "off by one.",
              "{0}<을/를> 덮지 않습니다. 반복문의 범위나 범위 검사가 1만큼 어긋났는지 확인하세요."},
             lines),
         {trimmed(top_left, bottom_right)}});
  };
  add_edge(kLastRow, {}, {1, 0});
  add_edge(kLastColumn, {}, {0, 1});
  add_edge(kLastLines, {}, {1, 1});
  add_edge({"the first row", "첫 행"}, {1, 0}, {});
  add_edge({"the first column", "첫 열"}, {0, 1}, {});
  add_edge({"the first row or the first column", "첫 행과 첫 열"}, {1, 1}, {});
  add_short_loops(all);
  return all;
}

}  // namespace gridmax::tetromino
