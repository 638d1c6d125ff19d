#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridmax::judge {

/// Why an output is not a right answer.
struct Mismatch {
  std::int64_t line = 0;         ///< Of the output, where it first differs. 0 if a checker said so.
  std::int64_t token = 0;        ///< In that line, from 1.
  std::string expected{};        ///< Empty if the output should have ended.
  std::string actual{};          ///< Empty if it ended too soon. A checker's own words go here too.
  bool is_blanks_alone = false;  ///< Every token is right.
  std::string path{};            ///< Within the array that a function returned, such as "[2][0]".
};

/// With no blanks at the end of a line, or of the text.
std::string without_end_blanks(std::string_view text);

/// How an output is held to an answer, token by token.
struct Comparison {
  enum class Blanks {
    ignored,
    archive,  ///< As on testcase.ac: they count, but not at a line's end, for which one may stand.
    exact,
  };

  std::optional<double> absolute_error{};
  std::optional<double> relative_error{};
  bool ignores_case = false;
  Blanks blanks = Blanks::ignored;

  /// With the flags of the Kattis format's default output validator.
  [[nodiscard]] Comparison with(std::span<const std::string> flags) const;
  [[nodiscard]] std::optional<Mismatch> compare(std::string_view answer,
                                                std::string_view output) const;
};

}  // namespace gridmax::judge
