#pragma once

#include <memory>

#include "gridmax/samegame.hpp"
#include "solve/puzzles/samegame/network.hpp"
#include "solve/search/model.hpp"

namespace gridmax::samegame {

class Model : public search::Model {
 public:
  /// For fitting the network.
  virtual Features features(const std::byte* position) = 0;
};

/// The game must not be over. `network` must outlive the model.
std::unique_ptr<Model> make_model(const Game& game, Simd simd, const Network& network);

}  // namespace gridmax::samegame
