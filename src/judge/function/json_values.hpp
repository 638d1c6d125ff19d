#pragma once

#include <nlohmann/json.hpp>
#include <optional>

namespace gridmax::judge::function {

using Json = nlohmann::json;

/// It is discarded if the text is no JSON value, or is nested too deeply to walk.
Json value_in(std::string_view text);
/// An array of the values on its lines, or nothing.
std::optional<Json> values_in(std::string_view input);
std::string spelled(const Json& value);

struct Difference {
  std::string path;  ///< Such as "[2][0]".
  const Json* one;   ///< Null where only the other goes on.
  const Json* other;
};
std::optional<Difference> first_difference(const Json& one, const Json& other, double tolerance);

}  // namespace gridmax::judge::function
