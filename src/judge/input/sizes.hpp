#pragma once

#include <set>

#include "judge/input/traits.hpp"

namespace gridmax::format {

/// How an input holds several tests, if it does. Lines that nothing counts may be tests too.
enum class Tests { none, counted, open_ended };

/// The nodes of a format that say how large an input is, by their ids.
struct Sizes {
  std::vector<int> all;
  std::set<int> of_tests;  ///< Those that repeat other sizes.
  std::set<int> open_ended;

  [[nodiscard]] bool has(int id) const {
    return std::find(all.begin(), all.end(), id) != all.end();
  }
  [[nodiscard]] Tests tests() const {
    if (!open_ended.empty()) return Tests::open_ended;
    return of_tests.empty() ? Tests::none : Tests::counted;
  }
};

Sizes sizes_of(const Format& format);

}  // namespace gridmax::format
