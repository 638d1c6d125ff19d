// A function's case is one JSON value on a line for each parameter, and its answer is one more.
#pragma once

#include "judge/input/traits.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::judge::function {

/// As the drivers read it: with no blank lines, and no letters written as \uXXXX.
struct Arguments {
  std::string text;
  std::size_t count = 0;
  std::int64_t tokens = 0;  ///< Its numbers, booleans and letters.
};
/// Nothing unless each line is a JSON value.
std::optional<Arguments> arguments_in(std::string_view input);

/// The first items that differ. One is empty where only the other's array goes on.
struct WrongItem {
  std::string expected;
  std::string actual;
  std::string path{};
  bool is_of_inner_order = false;  ///< Where items may come in any order, only theirs differs.
};
/// Whole numbers must be equal, however they are written. Reals may differ by `tolerance`.
std::optional<WrongItem> compare_values(std::string_view expected, std::string_view actual,
                                        double tolerance, bool is_in_any_order);

/// Of each array in a value, the outer ones first. Empty if it is no array.
std::string lengths_in(std::string_view value);

/// Such as `solution([1,2], 3)`.
std::string call_of(const Driver& driver, std::string_view input);

/// The layout of inputs like these, with the parameters' names. It reads nothing if there is none.
format::Format format_of(std::span<const std::string_view> samples,
                         std::span<const std::string> names);

}  // namespace gridmax::judge::function
