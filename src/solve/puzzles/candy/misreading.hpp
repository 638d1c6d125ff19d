#pragma once

#include <string>

#include "solve/cases/table.hpp"

namespace gridmax::candy {

/// The usual program, with switches for its styles and its mistakes. As it stands, it is right.
struct Misreading {
  enum Way { neither = 0, across = 1, down = 2, both = 3 };
  enum class Scope { board, touched_lines, crossing_lines, touched_runs };

  /// The swaps to try, as passes over the board that are split by '|'. A pass tries, at each cell,
  /// the neighbours that its letters name: R, D, L, U. A 'd' is D at the cell's mirror image in
  /// the diagonal, as when one loop serves rows and columns.
  std::string passes = "RD";
  bool swaps_equal_colours = false;
  bool measures_first = false;  ///< Whether the board is measured before any swap.
  Scope scope = Scope::board;   ///< What is measured after a swap.
  bool (*skips)(Cell from, Cell to, Box board) = nullptr;

  // Each of these holds for rows, for columns, for both or for neither.
  Way measures = both;
  Way leaves_swaps = neither;
  Way drops_last_run = neither;
  Way never_resets = neither;
  Way carries_count = neither;

  [[nodiscard]] Score answer(cases::Table board) const;
};

}  // namespace gridmax::candy
