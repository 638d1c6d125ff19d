#pragma once

#include <span>

#include "base/random.hpp"
#include "judge/limits/expression.hpp"

// How values are drawn from their ranges, and how a graph is shaped.
namespace gridmax::constraints {

enum class Style {
  close,   ///< Within a few of zero, or of the end that is nearest to it: full of ties.
  usual,   ///< About as large as in the examples.
  random,  ///< From all through the range.
  spread,  ///< With any number of digits.
  ends,
  few,     ///< Two or three values, again and again.
  mostly,  ///< One value, with a few others among it.
  near_highest,
  highest,
  lowest,
  rising,
  falling,
};

/// What one list or column of a case keeps to.
struct Taste {
  Style style = Style::close;
  Number width = 1;        ///< How far from one another close values are.
  std::uint64_t salt = 0;  ///< Chooses the few values.
  Interval usual{0, 10};
};

Number between(Random& random, Interval range);
/// `progress` says how far through its list the value is, from 0 to 1.
Number draw(Random& random, const Taste& taste, Interval range, double progress);

struct GraphPlan {
  Number vertices;
  Number edges;
  bool is_connected;
  bool is_simple;
};

/// Its vertices count from 0. The lowest and rising styles give a path, and the highest and falling
/// ones a star. There are fewer edges than planned if no more fit.
std::vector<std::pair<Number, Number>> draw_graph(Random& random, const GraphPlan& plan,
                                                  Style style);

}  // namespace gridmax::constraints
