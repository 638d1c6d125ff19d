#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/cells.hpp"
#include "base/random.hpp"
#include "solve/cases/table.hpp"

namespace gridmax::cases {

/// What a pattern is asked for, and its sources of variety.
struct Order {
  Size size;
  int layers = 1;
  std::optional<int> colours;
  Random random;
  std::uint64_t digits = 0;
  const Settings& settings;

  /// From 0 to `choices` - 1. These are the seed's digits, so consecutive seeds go through every
  /// combination of a pattern's choices, where chance would miss some.
  int choose(int choices) {
    const auto base = static_cast<std::uint64_t>(choices);
    return static_cast<int>(std::exchange(digits, digits / base) % base);
  }

  /// A table of the right size, filled in reading order.
  template <class ValueAt>
  [[nodiscard]] Table fill(ValueAt value_at) const {
    Table table(size.rows * layers, size.cols);
    for (const Cell cell : cells_of(table)) table[cell] = std::int64_t{+value_at(cell)};
    return table;
  }

  Table fill_between(int least, int greatest) {
    return fill([&](Cell /*cell*/) { return random.between(least, greatest); });
  }
};

struct Pattern {
  std::string_view name;
  Phrase help;
  Table (*make)(Order& order);
  int min_side = 1;
};

/// How to make one puzzle's boards.
struct Generator {
  Limits usual;
  int max_side = 0;     ///< What `solve` takes.
  int max_colours = 0;  ///< 0 if cells are not colours.
  /// A board whose rows do not depend on one another. It heeds `Order::colours`.
  Table (*random)(Order& order) = nullptr;
  std::vector<Pattern> patterns{};
  /// The layers that these settings call for. Throws InputError.
  int (*layers)(const Settings& settings) = nullptr;
  /// Patterns that follow the settings, for a variant's cases.
  std::vector<Pattern> variant_patterns{};
};

/// `generate`, as a table.
Table make_table(const Puzzle& puzzle, const Recipe& recipe);

/// The recipe as flags of `gridmax gen`. It must have a size.
std::string gen_flags(const Recipe& recipe);

}  // namespace gridmax::cases
