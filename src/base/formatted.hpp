#pragma once

// fmt's formatting code takes seconds to compile, so only formatted.cpp includes it. Everything
// else sees just the part that checks patterns and packs arguments.
#define FMT_ASSERT(condition, message) static_cast<void>(0)
#include <fmt/core.h>

#include <string>
#include <string_view>

#include "gridmax/language.hpp"

namespace gridmax {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments);
std::string say_packed(std::string_view pattern, fmt::format_args arguments);

template <class... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
  if constexpr (requires { pattern.get(); }) {  // since fmt 10
    return format_packed(pattern.get(), fmt::make_format_args(values...));
  } else {
    return format_packed(pattern, fmt::make_format_args(values...));
  }
}

/// `pattern` in one language, with {0}, {1}, ... filled in. A value may be a Phrase or a Text.
/// The pattern may have the endings of inflect.hpp, if it numbers its values.
template <class... Values>
std::string say(Language language, const Phrase& pattern, const Values&... values) {
  [[maybe_unused]] const auto chosen = [&](const auto& value) -> decltype(auto) {
    if constexpr (requires { value.in(language); }) {
      return value.in(language);
    } else {
      return value;
    }
  };
  return [&](const auto&... plain) {
    return say_packed(pattern.in(language), fmt::make_format_args(plain...));
  }(chosen(values)...);
}

/// `say`, in every language.
template <class... Values>
Text worded(const Phrase& pattern, const Values&... values) {
  return {say(Language::english, pattern, values...), say(Language::korean, pattern, values...)};
}

/// A text that no language changes, such as a file's name.
inline Text verbatim(std::string_view text) { return {std::string(text), std::string(text)}; }

}  // namespace gridmax
