#pragma once

#include <optional>

#include "judge/statement/sections.hpp"

namespace gridmax::statements {

struct Examples {
  bool are_calls = false;  ///< Then each line is a JSON value.
  std::vector<std::string> parameters{};
  std::vector<std::string> inputs{};
  std::vector<std::string> answers{};
  int unread = 0;  ///< Those that are there, but could not be read.
};

Examples examples_in(const Sections& sections);

/// A value as statements write it, in compact JSON.
std::optional<std::string> as_json(std::string_view value);

}  // namespace gridmax::statements
