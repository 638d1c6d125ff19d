#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/scene.hpp"

// What every puzzle's scene has in common.
namespace gridmax::scene {

using DrawPlay = std::function<std::vector<Panel>(const Solution& play)>;

/// The title, a sequence for the `own` play and one for the best, and the hints.
Scene compose(const Phrase& puzzle, const Solution& best, const std::optional<Solution>& own,
              const SceneOptions& options, const DrawPlay& draw);

struct WindowSize {
  int whole = 16;  ///< A side up to this long is shown whole.
  int least = 12;  ///< Of a longer side, at least this much is shown.
};

/// The part of `board` to show: `focus`, with some room around it.
Box window_around(Box focus, Box board, WindowSize size = {});

/// A panel of `window`. If that is not the whole board, a caption says so.
Panel panel_of(std::string title, Box window, Box board, std::vector<std::string> captions,
               Language language, const std::function<Tile(Cell)>& tile_at);

/// Marks those of `cells` that the panel shows.
void mark(Panel& panel, std::span<const Cell> cells, Tile::Mark mark);
void mark(Panel& panel, Box cells, Tile::Mark mark);

LegendEntry meaning_of(Tile::Mark mark, const Phrase& meaning, Language language);

}  // namespace gridmax::scene
