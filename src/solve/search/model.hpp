#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "gridmax/grid.hpp"
#include "gridmax/solution.hpp"
#include "solve/search/move_history.hpp"

namespace gridmax::search {

/// A move, and what the search needs to know of the position after it.
struct Child {
  Cell pick;
  int gain = 0;  ///< With any end-of-game term.
  bool ends_game = false;
  float promise = 0;       ///< A guess at what the rest of the game will earn.
  std::uint64_t hash = 0;  ///< Equal positions have equal hashes.
  /// Equal for positions that are alike in what matters most. A beam keeps few of one family.
  std::uint64_t family = 0;
  std::uint64_t likeness = 0;  ///< See MoveHistory.
};

/// A one-player game, as the searches see it. A position is a block of bytes, with no alignment;
/// equal positions have equal bytes. One thread uses a model at a time. `children` starts empty.
class Model {
 public:
  Model() = default;
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  virtual ~Model() = default;

  /// The position to search from. The game is not over.
  virtual std::vector<std::byte> start() = 0;
  /// Adds every move, in reading order, with no more than its gain and whether it ends the game.
  virtual void list(const std::byte* position, std::vector<Child>& children) = 0;
  /// Like `list`, but it may leave out all but a few of the biggest gains.
  virtual void list_greedily(const std::byte* position, std::vector<Child>& children) {
    list(position, children);
  }
  /// Adds moves in full, but for those that `history` dismisses, and the smallest of very many.
  virtual void rate(const std::byte* position, MoveHistory& history,
                    std::vector<Child>& children) = 0;
  virtual void play(const std::byte* position, Cell pick, std::byte* next) = 0;
  /// Hashes of the parts of a position that a beam should keep varied, until the next call.
  virtual std::span<const std::uint64_t> traits(const std::byte* /*position*/) { return {}; }
  /// What a position's rank loses when each of its traits is twice as common. See Crowding.
  [[nodiscard]] virtual float cost_of_crowding() const { return 0; }
  /// No play from here earns more.
  virtual Score ceiling(const std::byte* position) = 0;
};

/// Makes a model for each thread.
using ModelMaker = std::function<std::unique_ptr<Model>()>;

}  // namespace gridmax::search
