#pragma once

#include <algorithm>
#include <functional>
#include <iterator>

// <ranges> would do these, but Emscripten's library lacks it. A test may be a pointer to a member.
namespace gridmax {

template <class Items, class Test>
bool all(const Items& items, Test test) {
  return std::all_of(items.begin(), items.end(), [&](auto& one) { return std::invoke(test, one); });
}

template <class Items, class Test>
bool any(const Items& items, Test test) {
  return std::any_of(items.begin(), items.end(), [&](auto& one) { return std::invoke(test, one); });
}

template <class Items, class Test>
Items those(const Items& items, Test test) {
  Items chosen;
  std::copy_if(items.begin(), items.end(), std::back_inserter(chosen),
               [&](auto& one) { return std::invoke(test, one); });
  return chosen;
}

template <class Items>
void append(Items& items, const Items& more) {
  items.insert(items.end(), more.begin(), more.end());
}

}  // namespace gridmax
