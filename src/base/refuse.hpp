#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "gridmax/error.hpp"

namespace gridmax {

/// An error whose values are numbers, a Text of ours, or users' text, which is cut short and made
/// safe to print.
template <class... Values>
InputError input_error(ErrorCode code, Place place, const Values&... values) {
  [[maybe_unused]] const auto spell = []<class Value>(Language language, const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      return formatted("{}", value);
    } else if constexpr (requires { value.in(language); }) {
      return std::string(value.in(language));
    } else {
      return excerpt(value);
    }
  };
  return InputError(code, place, {spell(Language::english, values)...},
                    {spell(Language::korean, values)...});
}

template <class... Values>
Error error(const Phrase& pattern, const Values&... values) {
  return Error(worded(pattern, values...));
}

/// Calls `work`, and gives `place` to an InputError that comes out of it without one.
template <class Work>
auto with_place(Place place, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    if (error.line() > 0) throw;
    throw error.at(place);
  }
}

/// Throws unless both sides are from 1 to `max_side`.
inline void check_size(std::int64_t rows, std::int64_t cols, int max_side, Place place = {}) {
  if (rows < 1) throw input_error(ErrorCode::bad_size, place, rows);
  if (cols < 1) throw input_error(ErrorCode::bad_size, place, cols);
  if (rows > max_side) throw input_error(ErrorCode::too_many_rows, place, rows, max_side);
  if (cols > max_side) throw input_error(ErrorCode::too_many_columns, place, cols, max_side);
}

/// `expected` is a noun, such as "a number above 0".
template <class Found>
InputError bad_option(std::string_view option, const Found& found, const Text& expected) {
  return input_error(ErrorCode::bad_option, {}, option, found, expected);
}

inline Text range_text(std::int64_t least, std::int64_t greatest) {
  return worded({"a whole number from {0} to {1}", "{0} 이상 {1} 이하의 정수"}, least, greatest);
}

inline Text one_of(std::span<const std::string> choices) {
  return worded({"one of {0}", "{0} 중 하나"}, join(choices, ", "));
}

inline void check_option(std::string_view option, std::int64_t value, std::int64_t least,
                         std::int64_t greatest) {
  if (value < least || value > greatest) {
    throw bad_option(option, value, range_text(least, greatest));
  }
}

}  // namespace gridmax
