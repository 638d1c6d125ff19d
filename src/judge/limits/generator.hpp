#pragma once

#include <map>

#include "judge/limits/bounds.hpp"
#include "judge/limits/styles.hpp"

namespace gridmax::constraints {

/// What one case is to be like.
struct Recipe {
  std::uint64_t seed = 1;
  Number size = 3;  ///< How far above its least a size may be. At the limits, it is endless.
  std::optional<Style> style{};  ///< With none, each list has its own.
  bool is_gentle = false;        ///< No value is much larger than those of the examples.
  bool follows_example = false;  ///< It is one of those, with a few changes.
  int short_side = -1;           ///< Which size is to be its least, to leave room for the others.

  [[nodiscard]] bool is_large() const { return size > 30; }
};

/// Small cases come first, then some larger ones, and then those at the limits. Where some limits
/// are not known, more follow the examples, since those are likeliest to keep them.
std::vector<Recipe> plan_recipes(std::uint64_t seed, bool are_all_known = true);
/// Another small one for each seed.
Recipe small_recipe(std::uint64_t seed);
/// Such as "the highest values".
Phrase title_of(const Recipe& recipe);

struct Generated {
  std::string input;
  bool is_at_limits = false;  ///< Every size is as large as the others let it be.
};

/// Makes inputs that keep limits with no gaps. It is safe across threads.
class Generator {
 public:
  /// The examples show what values are usual. Those that cannot be read are passed over.
  Generator(const Constraints& limits, std::span<const std::string> given);

  /// Smaller than asked, if that is the only way that it finds; or nothing.
  [[nodiscard]] std::optional<Generated> make(Recipe recipe) const;

  const Constraints& constraints;
  const Bounds bounds;
  std::vector<Values> examples;
  std::vector<bool> is_size;  ///< By variable: a number that counts, or that bounds a list.
  std::vector<int> order;     ///< Of the variables, each after those that bound it from above.
  /// The numbers and letters of the examples, by variable and column.
  std::map<std::pair<int, Number>, std::vector<Number>> seen;

  /// Its place in a tuple, if the slot is in one; or else kAnyPlace.
  [[nodiscard]] Number column_of(int variable, const std::vector<Number>& place) const;

 private:
  void note(int variable, const Value& value, std::vector<Number>& place);
  void settle_order();

  std::vector<bool> has_tuples_;
};

}  // namespace gridmax::constraints
