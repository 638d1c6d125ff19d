#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "solve/cases/table.hpp"

// Quiet boards that hold one figure. The background is three colours in diagonal stripes, where no
// swap makes a run longer than two, and the figure is in the fourth.
namespace gridmax::candy {

inline constexpr int kFigureBoardSide = 8;

/// `phase` shifts the stripes. With `is_down`, rows and columns are exchanged.
cases::Table board_showing(const std::vector<Cell>& figure, bool is_down, int phase = 0);

/// The cells marked X in a drawing such as "XX.X/..X.", with its top left at `corner`.
std::vector<Cell> figure_drawn(std::string_view drawing, Cell corner);

/// How the one long run on a board comes about.
enum class Making { from_the_side, along_its_line, untouched };

struct PlantedRun {
  Making making;
  bool is_down;  ///< Whether the run lies in a column.
  int form;      ///< Runs of one making, direction and form differ only in their place.
  bool fills_line;
  Box run;
  std::optional<Box> swap;
  cases::Table table;

  [[nodiscard]] bool swaps_down() const { return swap && swap->rows() > 1; }
  [[nodiscard]] bool swaps_across() const { return swap && swap->cols() > 1; }
};

/// Every form, at the edges, in the corners and inside. Each run is at least five long.
std::vector<PlantedRun> planted_runs();

}  // namespace gridmax::candy
