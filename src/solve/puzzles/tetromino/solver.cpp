#include "base/one_move.hpp"
#include "base/refuse.hpp"
#include "gridmax/tetromino.hpp"
#include "solve/puzzles/tetromino/format.hpp"
#include "solve/reader/board_reader.hpp"

namespace gridmax::tetromino {

Solution solve(const Board& board, const Options& options) { return solve(board, {}, options); }

Solution solve(const Board& board, const Pieces& pieces, const Options& options) {
  const Solution known = options.known.empty() ? Solution{} : replay(board, options.known, pieces);
  Scanner scanner(board.cols(), pieces, options);
  for (int row = 1; row <= board.rows(); ++row) scanner.add_row(board.row(row));
  Solution best = scanner.finish();
  if (known.moves.empty() || known.score <= best.score) return best;
  best.score = known.score;
  best.moves = known.moves;
  if (!best.top.empty()) best.top.insert(best.top.begin(), {known.moves.front(), known.score});
  if (std::ssize(best.top) > options.top) best.top.pop_back();
  return best;
}

Solution solve_stream(const Input& input, const Pieces& pieces, const Options& options) {
  if (!options.known.empty()) return solve(read(input), pieces, options);
  reader::BoardReader reader(input, format());
  Scanner scanner(reader.width(), pieces, options);
  const auto add_row = [&] {
    const auto row = scanner.stopped() ? std::span<const Value>() : reader.next_row<Value>();
    if (!row.empty()) scanner.add_row(row);
    return !row.empty();
  };
  return with_place(reader.place(), [&] { return scan_rows(scanner, add_row); });
}

}  // namespace gridmax::tetromino
