#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "base/formatted.hpp"
#include "base/refuse.hpp"
#include "solve/puzzles/tetromino/about.hpp"
#include "solve/puzzles/tetromino/format.hpp"
#include "solve/puzzles/tetromino/names.hpp"
#include "solve/puzzles/tetromino/rules.hpp"
#include "solve/reader/board_reader.hpp"
#include "solve/scene/compose.hpp"

namespace gridmax::tetromino {
namespace {

using ValueAt = std::function<Value(Cell)>;

constexpr scene::WindowSize kWindow{.whole = 12, .least = 8};

Panel draw(Box grid, const ValueAt& value_at, const Move& move, Language language) {
  std::vector<std::string> terms;
  for (const Cell cell : move.cells) {
    const Value value = value_at(cell);
    terms.push_back(value < 0 && !terms.empty() ? formatted("({})", value) : std::to_string(value));
  }
  Panel panel = scene::panel_of(
      piece_name(move.cells, language),
      scene::window_around(bounding_box(move.cells), grid, kWindow), grid,
      {formatted("{} = {}", join(terms, " + "), move.gain), move.text}, language, [&](Cell cell) {
        const bool covered = std::binary_search(move.cells.begin(), move.cells.end(), cell);
        return Tile{std::to_string(value_at(cell)), covered ? std::optional(0) : std::nullopt};
      });
  scene::mark(panel, move.cells, Tile::Mark::strong);
  return panel;
}

Scene explain_on(Box grid, const ValueAt& value_at, const Solution& best, const Pieces& pieces,
                 const SceneOptions& options) {
  std::optional<Solution> own;
  if (options.moves) own = replay_on(grid, value_at, *options.moves, pieces);
  Scene scene = scene::compose(about().title, best, own, options, [&](const Solution& play) {
    if (play.moves.empty()) return std::vector<Panel>();
    return std::vector{draw(grid, value_at, play.moves.front(), options.language)};
  });
  scene.marks = {scene::meaning_of(Tile::Mark::strong, {"the piece", "조각"}, options.language)};
  return scene;
}

}  // namespace

Scene explain(const Board& board, const Solution& best, const Pieces& pieces,
              const SceneOptions& options) {
  return explain_on(
      board.box(), [&](Cell cell) { return board[cell]; }, best, pieces, options);
}

// It keeps only the rows that a window could show: near the best placement so far, near the
// player's own, and near the row in hand.
Scene explain_stream(const Input& input, const Pieces& pieces, const Options& search,
                     const SceneOptions& options) {
  if (!search.known.empty()) {
    const Board board = read(input);
    return explain(board, solve(board, pieces, search), pieces, options);
  }
  int reach = 0;
  for (const Shape& shape : pieces.shapes()) reach = std::max(reach, shape.back().row);
  reach += kWindow.whole;
  const bool has_own = options.moves && !options.moves->empty() && !options.moves->front().empty();
  const std::int64_t own_row = has_own ? options.moves->front().front().row : 0;

  reader::BoardReader reader(input, format());
  Scanner scanner(reader.width(), pieces, search);
  std::map<int, std::vector<Value>> kept;
  int rows = 0;
  for (auto row = reader.next_row<Value>(); !row.empty(); row = reader.next_row<Value>()) {
    scanner.add_row(row);
    kept[++rows].assign(row.begin(), row.end());
    std::erase_if(kept, [&](const auto& entry) {
      const auto is_far = [&](std::int64_t from) { return std::abs(entry.first - from) > reach; };
      return is_far(rows) && is_far(scanner.best_row()) && is_far(own_row);
    });
    if (scanner.stopped() && rows > std::max<std::int64_t>(scanner.best_row(), own_row) + reach) {
      break;
    }
  }
  const Box grid{{1, 1}, {std::max(rows, reader.height()), reader.width()}};
  const auto value_at = [&](Cell cell) { return kept.at(cell.row)[cell.col - 1]; };
  return with_place(reader.place(),
                    [&] { return explain_on(grid, value_at, scanner.finish(), pieces, options); });
}

}  // namespace gridmax::tetromino
