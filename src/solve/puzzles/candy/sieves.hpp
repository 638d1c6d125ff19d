#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridmax/simd.hpp"

// Vector passes that find the few places in a row where a long run can be had. Their cost hardly
// depends on the board. They may name a place wrongly at an edge, but never miss one.
//
//   X X X g X X     g is a *gap*: a swap with a *source* beside it fills it, which joins the run
//   . . . X . .     before it to the run after it
namespace gridmax::candy {

/// A row and those on either side. Each can be read this far before its start and past its end.
struct Rows {
  static constexpr int kMargin = 128;

  const char* above;
  const char* here;
  const char* below;
  int width;
};

/// The least lengths that are of interest.
struct Wanted {
  int made;  ///< Of a run through a filled gap: 2 or more.
  int old;   ///< Of a run as it stands.
};

/// Columns count from 0.
struct RowFinds {
  std::vector<int> gaps;
  std::vector<int> run_starts;
  std::vector<std::uint64_t> scratch;
};

inline constexpr int kLeftSource = 1;
inline constexpr int kRightSource = 2;

/// For each column, the run that reaches down to the row above the one in hand.
template <class Length>
struct ColumnRuns {
  std::vector<Length> length;
  std::vector<Length> sources;      ///< Which cells beside the gap above it have its colour.
  std::vector<Length> beyond;       ///< How long a run of its colour stands above that gap.
  std::vector<Length> next_beyond;  ///< The same, for a run that starts in the row in hand.
};

template <class Length>
struct ColumnSieve {
  /// Appends the columns whose run ends above `rows.here`, and is or can be made long enough.
  void (*find)(const ColumnRuns<Length>& runs, Rows rows, Wanted wanted, std::vector<int>& columns);
  /// Moves `runs` one row down.
  void (*advance)(ColumnRuns<Length>& runs, Rows rows);
};

struct Sieves {
  void (*find_in_row)(Rows rows, Wanted wanted, RowFinds& finds);
  ColumnSieve<std::uint8_t> short_runs;
  ColumnSieve<std::uint16_t> long_runs;
};

Sieves choose_sieves(Simd cap);

}  // namespace gridmax::candy
