#pragma once

#include "judge/verdict/observation.hpp"

namespace gridmax::judge {

/// A source in which each operation that could be a trap goes through a watcher.
struct Watched {
  std::string source{};
  std::size_t start = 0;  ///< Where a script's watcher can go.
  Observations traps{};   ///< For each watch, by its number: what it would be, and its line.
};

}  // namespace gridmax::judge
