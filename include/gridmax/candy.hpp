#pragma once

#include "gridmax/error.hpp"
#include "gridmax/grid.hpp"
#include "gridmax/input.hpp"
#include "gridmax/options.hpp"
#include "gridmax/scene.hpp"
#include "gridmax/solution.hpp"

/// Candy: swap two neighbours of different colours, then eat the longest run of one colour.
namespace gridmax::candy {

/// A colour is a capital letter.
using Board = Grid<char>;

inline constexpr int kMaxSide = 20'000;

/// Throws InputError, for a board of one colour too.
Board read(const Input& input);

/// The best swap, and the run that it leaves. Of equal runs, the first in reading order is eaten.
/// Throws InputError past the limits, or if no swap exists. Time O(cells); memory O(rows +
/// columns). It always finishes its proof, whatever the time limit. Cancelling only cuts `top` to
/// 1000.
Solution solve(const Board& board, const Options& options = {});

/// Reads and solves in one pass, without holding the grid unless there is a known play. If the
/// source throws Cancelled, the result is the best on the rows so far, and is not proven.
Solution solve_stream(const Input& input, const Options& options = {});

/// The same result by measuring the whole board after every swap. It is for tests: O(cells^2).
Solution solve_reference(const Board& board, int top = 0);

/// What a play of one move, or none, earns. Throws IllegalMove. O(cells).
Solution replay(Board board, const Play& play);

/// Draws `best`, a solution of `board`. Throws IllegalMove for bad `options.moves`.
Scene explain(const Board& board, const Solution& best, const SceneOptions& options = {});

}  // namespace gridmax::candy
