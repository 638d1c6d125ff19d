#include <algorithm>
#include <set>
#include <utility>

#include "base/cells.hpp"
#include "base/refuse.hpp"
#include "base/text.hpp"
#include "gridmax/tetromino.hpp"
#include "solve/puzzles/tetromino/shapes.hpp"

namespace gridmax::tetromino {
namespace {

bool has_cell(const Shape& shape, Cell cell) {
  return std::binary_search(shape.begin(), shape.end(), cell);
}

bool is_joined(const Shape& shape) {
  std::vector<Cell> reached{shape.front()};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Cell cell : neighbours(reached[next])) {
      const bool is_new = std::find(reached.begin(), reached.end(), cell) == reached.end();
      if (is_new && has_cell(shape, cell)) reached.push_back(cell);
    }
  }
  return reached.size() == shape.size();
}

// Cells from a caller may be anywhere, so their distances need 64 bits.
std::pair<std::int64_t, std::int64_t> extent(std::span<const Cell> cells) {
  const Box box = bounding_box(cells);
  return {std::int64_t{box.last.row} - box.first.row + 1,
          std::int64_t{box.last.col} - box.first.col + 1};
}

Shape checked(const Shape& cells) {
  if (cells.empty()) throw input_error(ErrorCode::bad_shape, {}, "");
  if (const auto [rows, cols] = extent(cells); std::max(rows, cols) > kMaxShapeSide) {
    throw input_error(ErrorCode::shape_too_large, {},
                      std::to_string(rows) + " x " + std::to_string(cols), kMaxShapeSide);
  }
  Shape shape = normalised(cells);
  shape.erase(std::unique(shape.begin(), shape.end()), shape.end());
  if (!is_joined(shape)) throw input_error(ErrorCode::shape_not_joined, {}, to_drawing(shape));
  return shape;
}

}  // namespace

Shape normalised(std::span<const Cell> cells) {
  const Cell corner = bounding_box(cells).first;
  Shape shape;
  shape.reserve(cells.size());
  for (const Cell cell : cells) {
    shape.push_back({cell.row - corner.row + 1, cell.col - corner.col + 1});
  }
  std::sort(shape.begin(), shape.end());
  return shape;
}

Shape parse_shape(std::string_view drawing) {
  const std::vector<std::string_view> rows = split(drawing, '/');
  Shape cells;
  for (int row = 0; row < std::ssize(rows); ++row) {
    const std::string_view marks = rows[row];
    if (marks.size() != rows[0].size() || marks.find_first_not_of("Xx.") != std::string::npos) {
      throw input_error(ErrorCode::bad_shape, {}, drawing);
    }
    for (int col = 0; col < std::ssize(marks); ++col) {
      if (marks[col] != '.') cells.push_back({row, col});
    }
  }
  if (cells.empty()) throw input_error(ErrorCode::bad_shape, {}, drawing);
  return checked(cells);
}

std::string to_drawing(const Shape& shape) {
  if (shape.empty()) return {};
  const Box box = bounding_box(shape);
  std::string drawing;
  for (const Cell cell : cells_of(box)) {
    if (cell.col == box.first.col && cell.row != box.first.row) drawing += '/';
    drawing += std::find(shape.begin(), shape.end(), cell) != shape.end() ? 'X' : '.';
  }
  return drawing;
}

// Every piece is a smaller one with a cell added.
Pieces::Pieces(int cells) : shapes_{{{1, 1}}} {
  check_option("cells", cells, 1, kMaxCells);
  for (int size = 1; size < cells; ++size) {
    std::set<Shape> larger;
    for (const Shape& shape : shapes_) {
      Shape grown = shape;
      grown.emplace_back();
      for (const Cell cell : shape) {
        for (const Cell added : neighbours(cell)) {
          grown.back() = added;
          if (!has_cell(shape, added)) larger.insert(normalised(grown));
        }
      }
    }
    shapes_.assign(larger.begin(), larger.end());
  }
}

Pieces::Pieces(const std::vector<Shape>& pieces, Orientations turned) {
  if (pieces.empty()) throw input_error(ErrorCode::bad_shape, {}, "");
  std::set<Shape> distinct;
  for (const Shape& piece : pieces) {
    Shape shape = checked(piece);
    const int count = turned == Orientations::all ? 8 : turned == Orientations::rotations ? 4 : 1;
    for (int made = 1; made <= count; ++made) {
      distinct.insert(normalised(shape));
      // Three quarter turns, a flip, and three more.
      for (Cell& cell : shape) cell = {cell.col, made == 4 ? cell.row : -cell.row};
    }
  }
  shapes_.assign(distinct.begin(), distinct.end());
}

bool Pieces::contains(std::span<const Cell> cells) const {
  if (cells.empty()) return false;
  const auto [rows, cols] = extent(cells);
  return std::max(rows, cols) <= kMaxShapeSide &&
         std::binary_search(shapes_.begin(), shapes_.end(), normalised(cells));
}

}  // namespace gridmax::tetromino
