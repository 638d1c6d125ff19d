#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridmax::judge {

/// Why an output is not a right answer.
struct Mismatch {
  std::int64_t line = 0;   ///< Of the output, where it first differs. 0 if a checker said so.
  std::int64_t token = 0;  ///< In that line, from 1.
  std::string expected{};  ///< Empty if the output should have ended.
  std::string actual{};    ///< Empty if it ended too soon. A checker's own words go here too.
};

/// How an output is held to an answer, token by token.
struct Comparison {
  std::optional<double> absolute_error{};
  std::optional<double> relative_error{};
  bool ignores_case = false;
  bool minds_spaces = false;

  /// With the flags of the Kattis format's default output validator.
  [[nodiscard]] Comparison with(std::span<const std::string> flags) const;
  [[nodiscard]] std::optional<Mismatch> compare(std::string_view answer,
                                                std::string_view output) const;
};

}  // namespace gridmax::judge
