#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/error.hpp"

namespace gridmax::cli {

/// "unknown `kind` '`word`'", with the nearest of `known` as a suggestion.
Error unknown(const Text& kind, std::string_view word, const std::vector<std::string>& known);
Error unknown_value(std::string_view flag, std::string_view word,
                    const std::vector<std::string>& known);
Error lacks_value(std::string_view flag);

/// A parsed command line. Flags are named with their dashes. Members throw for a bad value.
struct Arguments {
  std::vector<std::string> operands;
  std::optional<std::vector<std::string>> after_dashes;  ///< What follows "--".
  std::map<std::string, std::vector<std::string>, std::less<>> flags;

  [[nodiscard]] bool has(std::string_view flag) const { return flags.contains(flag); }
  [[nodiscard]] std::optional<std::string> text(std::string_view flag) const;
  /// Of a flag that may be repeated.
  [[nodiscard]] std::vector<std::string> texts(std::string_view flag) const;
  [[nodiscard]] std::optional<int> integer(std::string_view flag, int least, int greatest) const;
  /// Above 0, and perhaps with a fraction.
  [[nodiscard]] std::optional<double> positive(std::string_view flag) const;
  [[nodiscard]] std::optional<double> not_negative(std::string_view flag) const;
  /// The place of the value among `choices`.
  [[nodiscard]] std::optional<std::size_t> choice(std::string_view flag,
                                                  const std::vector<std::string>& choices) const;
  /// The operands after the first, with those after "--".
  [[nodiscard]] std::vector<std::string> paths() const;
  /// Throws if there are more than `count` of `paths()`.
  void allow_paths(std::size_t count) const;
};

}  // namespace gridmax::cli
